"""Reading what compilers and runtimes print when a program goes wrong."""

import re

# A script that never started: Python gives no traceback, and Node has only its own frames.
SYNTAX_ERROR = re.compile(
    r"""
    \A(?!.*^Traceback)(?=.*^\ \ File\ ").*^(?:Syntax|Indentation|Tab)Error:
    | ^SyntaxError:\ [^\n]*(?:\n\ +at\ [^\n]*\bnode:[^\n]*)+\s+(?:Node\.js\ v\S+\s*)?\Z
    | ^(?:PHP\ )?Parse\ error:
    | \.rb:\d+:\ syntax\ error
    | ^error:\ compilation\ failed$
    """,
    re.DOTALL | re.MULTILINE | re.VERBOSE,
)
SANITIZER_FINDING = re.compile(
    r"runtime error: (?P<undefined>.*)|AddressSanitizer: (?P<address>[A-Za-z-]+)"
    r"|(?P<assertion>Assertion .* failed)"
)
MEMORY_FAULTS = {
    "global-buffer-overflow": "it reaches outside a global array",
    "stack-buffer-overflow": "it reaches outside a local array",
    "stack-buffer-underflow": "it reaches outside a local array",
    "dynamic-stack-buffer-overflow": "it reaches outside a local array",
    "heap-buffer-overflow": "it reaches outside an allocated array",
    "heap-use-after-free": "it uses memory that has been freed",
    "stack-overflow": "it recurses too deep",
    "SEGV": "it uses an address that is not its own",
    "FPE": "it divides by zero",
    "ABRT": "it aborts",
}


def is_syntax_error(stderr: str) -> bool:
    return bool(SYNTAX_ERROR.search(stderr.replace("\r\n", "\n")))


def line_in(trace: str, file_name: str) -> int | None:
    """The line of that file in a message, or the innermost one in a stack trace."""
    # PHP's warnings and a Python program's debug output come before the trace.
    trace = re.split("Fatal error:|Traceback ", trace)[0 if "call first" in trace else -1]
    place = rf"(?<![\w.-]){re.escape(file_name)}(?:\"?, line | on line |:|\()(\d+)"
    lines = re.findall(rf"{place}\b(?![:\d]* \w*[wW]arning)", trace)
    return int(lines[-1 if "most recent call last" in trace else 0]) if lines else None


def sanitizer_finding(stderr: str) -> str | None:
    """Why a build with run-time checks stopped, if the checks stopped it."""
    found = SANITIZER_FINDING.search(stderr)
    if not found:
        return None
    if found["address"]:
        return MEMORY_FAULTS.get(found["address"], found["address"])
    if "__n < this->size()" in found[0] or "__pos <" in found[0]:
        return "an index is outside its vector, array or string"
    return found["undefined"] or found["assertion"]
