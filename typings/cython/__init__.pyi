"""Cython's pure-Python vocabulary as mypy should see it: C numbers are Python's."""

import builtins
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, Generic, Self, TypeAlias, TypeVar

_T = TypeVar("_T")

bint: TypeAlias = builtins.int
char: TypeAlias = builtins.int
uchar: TypeAlias = builtins.int
short: TypeAlias = builtins.int
ushort: TypeAlias = builtins.int
int: TypeAlias = builtins.int
uint: TypeAlias = builtins.int
longlong: TypeAlias = builtins.int
ulonglong: TypeAlias = builtins.int
size_t: TypeAlias = builtins.int
Py_ssize_t: TypeAlias = builtins.int
float: TypeAlias = builtins.float
double: TypeAlias = builtins.float
void: TypeAlias = None

class pointer(Generic[_T]):
    def __getitem__(self, index: builtins.int) -> _T: ...
    def __setitem__(self, index: builtins.int, value: _T) -> None: ...
    def __add__(self, offset: builtins.int) -> Self: ...
    def __sub__(self, offset: builtins.int) -> Self: ...
    def __getattr__(self, field: str) -> Any: ...
    def __setattr__(self, field: str, value: Any) -> None: ...

p_char: TypeAlias = pointer[builtins.int]
p_uchar: TypeAlias = pointer[builtins.int]
p_ushort: TypeAlias = pointer[builtins.int]
p_int: TypeAlias = pointer[builtins.int]
p_uint: TypeAlias = pointer[builtins.int]
p_longlong: TypeAlias = pointer[builtins.int]
p_ulonglong: TypeAlias = pointer[builtins.int]
p_float: TypeAlias = pointer[builtins.float]
p_double: TypeAlias = pointer[builtins.float]
p_void: TypeAlias = pointer[Any]
p_const_void: TypeAlias = pointer[Any]
pp_void: TypeAlias = pointer[Any]
pp_uchar: TypeAlias = pointer[p_uchar]

NULL: Any

class _Gil(AbstractContextManager[None, None]):
    def __call__(self, function: _T) -> _T: ...
    def __exit__(self, *details: object) -> None: ...

gil: _Gil
nogil: _Gil

def address(value: _T) -> pointer[_T]: ...
def cast(kind: type[_T], value: object) -> _T: ...
def cclass(cls: _T) -> _T: ...
def cfunc(function: _T) -> _T: ...
def declare(kind: Any, value: object = ..., *, visibility: str = ...) -> Any: ...
def exceptval(value: object = ..., *, check: bool = ...) -> Callable[[_T], _T]: ...
def final(cls: _T) -> _T: ...
def inline(function: _T) -> _T: ...
def sizeof(kind: object) -> builtins.int: ...
