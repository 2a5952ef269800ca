"""Two things about the kernel that numba cannot see, worth an eighth of the simulator's time.

No index in it is negative, so none needs wrapping round. And its loops run once for each player,
too few times to pay for being unrolled or vectorized.
"""

from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.core import compiler, compiler_machinery, lowering, typed_passes


class _Lower(lowering.Lower):  # type: ignore[misc]
    def lower_getitem(self, result: Any, expr: Any, array: Any, index: Any, signature: Any) -> Any:
        self._assume_not_negative(index)
        return super().lower_getitem(result, expr, array, index, signature)

    def lower_setitem(self, array: Any, index: Any, value: Any, signature: Any) -> Any:
        self._assume_not_negative(index)
        return super().lower_setitem(array, index, value, signature)

    def _assume_not_negative(self, index: Any) -> None:
        if self.typeof(index.name) == types.int64:
            number = self.loadvar(index.name)
            self.builder.assume(self.builder.icmp_signed(">=", number, number.type(0)))

    def lower_block(self, block: Any) -> None:
        super().lower_block(block)
        # LLVM reads a loop's hints from its last jump, in a node that starts with itself.
        as_written = self.module.add_metadata(["llvm.loop.disable_nonforced"])
        hints = ir.MDValue(self.module, [], name=str(len(self.module.metadata)))
        hints.operands = (hints, as_written)
        self.builder.block.terminator.set_metadata("llvm.loop", hints)


@compiler_machinery.register_pass(mutates_CFG=True, analysis_only=False)
class _Lowering(typed_passes.NativeLowering):  # type: ignore[misc]
    _name = "cuckoo_lowering"
    lowering_class = _Lower


class KernelCompiler(compiler.Compiler):  # type: ignore[misc]
    def define_pipelines(self) -> Any:
        (pipeline,) = super().define_pipelines()
        pipeline.passes = [
            (_Lowering if step is typed_passes.NativeLowering else step, about)
            for step, about in pipeline.passes
        ]
        pipeline.finalize()
        return [pipeline]
