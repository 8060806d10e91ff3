/* Right, in old C. It looks at a cell before it asks whether the cell is on the board. */
#include <stdio.h>

char maze[1002][1002];
int y0, y1, index[1000005], when[1000005];

main() {
    int t, r, c, i, j, d, head, tail, best;
    for (scanf("%d", &t); t--;) {
        scanf("%d %d\n", &r, &c);
        for (i = 0; i < r; i++) gets(maze[i]);
        head = tail = best = 0;
        for (d = 0; d < 2; d++)
            for (i = 0; i < r; i++)
                for (j = 0; j < c; j++)
                    if (maze[i][j] == "FJ"[d]) when[tail] = 1, index[tail++] = i * c + j;
        for (; head < tail && !best; head++) {
            y0 = index[head] / c;
            j = index[head] % c;
            for (d = 0; d < 4; d++) {
                int x1 = j + (d == 0) - (d == 1), open;
                y1 = y0 + (d == 2) - (d == 3);
                open = maze[y1][x1] == '.';
                if (y1 < 0 || x1 < 0 || y1 >= r || x1 >= c) {
                    if (maze[y0][j] == 'J') best = when[head];
                } else if (open) {
                    maze[y1][x1] = maze[y0][j];
                    when[tail] = when[head] + 1;
                    index[tail++] = y1 * c + x1;
                }
            }
        }
        best ? printf("%d\n", best) : puts("IMPOSSIBLE");
    }
}
