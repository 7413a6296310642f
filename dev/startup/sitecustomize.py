"""What every process of a test runs first: run.py puts this folder on their path.

It keeps fastai on the CPU: fastai picks MPS wherever PyTorch was built with it, and hosted macOS runners have one that
fails. And it spares short scripts from searching the large libraries for garbage, as they are imported and at the exit.
"""

import atexit
import gc
import sys
from importlib.machinery import PathFinder, SourceFileLoader


class WithoutMps(SourceFileLoader):
    def exec_module(self, module):
        super().exec_module(module)
        module._has_mps = lambda: False


class Finder:
    @staticmethod
    def find_spec(name, path=None, target=None):
        spec = PathFinder.find_spec(name, path) if name == "fastai.torch_core" else None
        if spec:
            spec.loader = WithoutMps(name, spec.origin)
        return spec


sys.meta_path.insert(0, Finder)
gc.set_threshold(20_000, 50, 100)
atexit.register(gc.freeze)
