"""Compiles the engines' kernels to WebAssembly: Numba's own IR, retargeted and linked.

It runs in a process of its own, as `tools.kernels` sets it up. The argument is the
library to write. `garden_engines.odds.prebuilt` calls what it makes.
"""

import json
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm
import numba
import numpy as np
from numba import types
from numba.np.numpy_support import as_dtype

import garden_engines
from garden_engines.odds.compiling import ENTRIES
from garden_engines.odds.signatures import Array

_TRIPLE = "wasm32-unknown-emscripten"
_FEATURES = "+simd128,+bulk-memory,+nontrapping-fptoint,+sign-ext,+mutable-globals"
_IN_PYODIDE = {"malloc", "realloc", "free", "exp", "log", "sqrt"}
"""Anything else would link in silence, and end Python when it was called."""


def main(library: Path) -> None:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    target = llvm.Target.from_triple(_TRIPLE)
    machine = target.create_target_machine(
        features=_FEATURES, opt=3, reloc="pic", codemodel="default"
    )
    whole = _parsed(Path(__file__).with_name("runtime.ll").read_text(encoding="utf-8"), machine)
    index = {}
    for number, (name, (dispatcher, signature)) in enumerate(sorted(declared().items())):
        dispatcher.compile(tuple(map(numba_type, signature)))
        (compiled,) = dispatcher.overloads.values()
        symbol = f"kernel{number}"
        index[name] = symbol, _described(compiled.signature.return_type)
        whole.link_in(_with_entry(compiled, symbol, machine))
    exported = {"release", *(symbol for symbol, _ in index.values())}
    _hide(whole, exported)
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(whole, passes)
    whole.verify()
    needed = {each.name for each in _symbols(whole) if each.is_declaration}
    if missing := {name for name in needed - _IN_PYODIDE if not name.startswith("llvm.")}:
        sys.exit(f"A kernel needs what a browser does not have: {', '.join(sorted(missing))}")
    unlinked = library.with_suffix(".o")
    unlinked.write_bytes(machine.emit_object(whole))
    link = [sys.executable, "-m", "ziglang", "wasm-ld", "-shared", "--experimental-pic"]
    link += ["--unresolved-symbols=import-dynamic", "--strip-debug"]
    link += [f"--export={name}" for name in sorted(exported)]
    subprocess.run([*link, str(unlinked), "-o", str(library)], check=True)
    unlinked.unlink()
    library.with_suffix(".json").write_text(json.dumps(index), encoding="utf-8")


def declared() -> dict[str, tuple[Any, tuple[object, ...]]]:
    engines = Path(garden_engines.__file__).parent
    for path in engines.glob("*/fast/*kernel*.py"):
        import_module(".".join(path.relative_to(engines.parent).with_suffix("").parts))
    return ENTRIES


def numba_type(kind: Any) -> Any:
    if isinstance(kind, Array):
        return types.Array(numba.from_dtype(np.dtype(kind.dtype)), kind.dimensions, "C")
    if isinstance(kind, tuple):
        return types.BaseTuple.from_types([*map(numba_type, kind)], type(kind))
    return numba.from_dtype(np.dtype(kind))


def _described(kind: Any) -> list[object]:
    if isinstance(kind, types.Array):
        return ["array", as_dtype(kind.dtype).str, kind.ndim]
    if isinstance(kind, types.BaseTuple):
        return ["tuple", [*map(_described, kind)]]
    return ["none"] if kind == types.none else ["scalar", as_dtype(kind).str]


def _parsed(text: str, machine: Any) -> Any:
    module = llvm.parse_assembly(re.sub(r"^target .*$", "", text, flags=re.MULTILINE))
    module.triple, module.data_layout = _TRIPLE, str(machine.target_data)
    return module


def _with_entry(compiled: Any, symbol: str, machine: Any) -> Any:
    """Adds a function that takes every argument from one buffer, since ctypes is slow with many."""
    text = compiled.library.get_llvm_str().replace(" noinline ", " nounwind ")
    name = compiled.fndesc.llvm_func_name
    # The first two are where the result and any error go.
    kinds = [str(each.type) for each in _parsed(text, machine).get_function(name).arguments][2:]
    lines = [f"define i32 @{symbol}(ptr %result, ptr %slots) {{", "%error = alloca ptr"]
    for n, kind in enumerate(kinds):
        lines += (
            f"%at{n} = getelementptr i64, ptr %slots, i32 {n}",
            f"%a{n} = load {kind}, ptr %at{n}",
        )
    passed = "".join(f", {kind} %a{n}" for n, kind in enumerate(kinds))
    lines += (
        f'%status = call i32 @"{name}"(ptr %result, ptr %error{passed})',
        "ret i32 %status",
        "}",
    )
    module = _parsed("\n".join([text, *lines]), machine)
    _hide(module, {symbol})
    return module


def _hide(module: Any, exported: set[str]) -> None:
    for each in _symbols(module):
        if not each.is_declaration and each.name not in exported:
            each.linkage = "internal"


def _symbols(module: Any) -> list[Any]:
    return [*module.functions, *module.global_variables]


if __name__ == "__main__":
    main(Path(sys.argv[1]))
