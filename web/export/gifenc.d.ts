declare module "gifenc" {
  type Colours = number[][];
  export function quantize(rgba: Uint8ClampedArray, most: number): Colours;
  export function nearestColorIndex(colours: Colours, colour: number[]): number;
  export function GIFEncoder(): {
    writeFrame(
      indices: Uint8Array,
      width: number,
      height: number,
      options: {
        palette?: Colours;
        delay: number;
        transparent: boolean;
        transparentIndex: number;
        dispose: number;
      },
    ): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
