"""Keeps fastai on the CPU, in every process of a test: run.py puts this folder on their path.

fastai picks MPS wherever PyTorch was built with it, and hosted macOS runners have one that fails.
"""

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
