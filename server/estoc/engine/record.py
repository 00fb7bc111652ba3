"""The base of the values that rules build and read by the thousand."""

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, Self, dataclass_transform

from msgspec import NODEFAULT, Struct, structs
from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema


@dataclass_transform(frozen_default=True)
class Record(Struct, frozen=True):
    """Immutable, and compared by its fields. It is quicker than a named tuple to build, read and copy."""

    if TYPE_CHECKING:

        def _replace(self, **changes: Any) -> Self: ...

    else:
        _replace = Struct.__replace__


class _OfTheClass:
    def __init__(self, find: Callable[[Any], Any]) -> None:
        self._find = find

    def __get__(self, _record: object, kind: type) -> Any:
        return self._find(kind)


def _defaults(kind: type[Record]) -> dict[str, Any]:
    return {
        field.name: field.default_factory() if field.default is NODEFAULT else field.default
        for field in structs.fields(kind)
        if not field.required
    }


class PublicRecord(Record):
    """One that rulesets are given. They may use it as a named tuple, which it was in the first release."""

    _fields = _OfTheClass(lambda kind: kind.__struct_fields__)
    _field_defaults = _OfTheClass(_defaults)

    @classmethod
    def _make(cls, values: Iterable[Any]) -> Self:
        return cls(*values)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        """In a stance or a board it is stored as a list, whose last values may be left to their defaults."""
        values = [handler.generate_schema(field.type) for field in structs.fields(source)]
        least = len(values) - len(cls.__struct_defaults__)
        listed = core_schema.union_schema(
            [core_schema.tuple_schema(values[:count]) for count in range(least, len(values) + 1)]
        )
        return core_schema.no_info_after_validator_function(
            cls._make, listed, serialization=core_schema.plain_serializer_function_ser_schema(structs.astuple)
        )

    def _asdict(self) -> dict[str, Any]:
        return structs.asdict(self)

    def __iter__(self) -> Iterator[Any]:
        return iter(structs.astuple(self))

    def __getitem__(self, index: int | slice) -> Any:
        return structs.astuple(self)[index]

    def __len__(self) -> int:
        return len(self.__struct_fields__)

    # Without it, `if fighter:` would call `__len__`.
    __bool__ = staticmethod(True.__bool__)
