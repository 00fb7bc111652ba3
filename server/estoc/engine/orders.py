"""What a pilot is told to do, and the one condition on which that changes."""

from typing import Annotated, Any, ClassVar, Literal, NamedTuple, get_args

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

from estoc.engine.text import texts
from estoc.terrain.grid import Cell

orders_text = texts("orders")

OrderKind = Literal["attack", "gang_up", "hold", "guard", "skirmish", "ambush", "flee"]
ConditionKind = Literal["falls", "fired", "hurt", "engaged", "round"]
Argument = Literal["foe", "friend", "fighter", "cell", "round"]

_Id = Annotated[str, StringConstraints(max_length=100)]


class Usage(NamedTuple):
    """What an order or a condition takes, and whether it can do without."""

    takes: Argument | None = None
    required: bool = False
    needs_map: bool = False

    @property
    def key(self) -> str | None:
        return "fighter" if self.takes in ("foe", "friend") else self.takes


ORDERS: dict[str, Usage] = dict.fromkeys(get_args(OrderKind), Usage()) | {
    "attack": Usage("foe"),
    "hold": Usage("cell", needs_map=True),
    "guard": Usage("friend", required=True),
    "ambush": Usage(needs_map=True),
    "flee": Usage("cell"),
}
CONDITIONS: dict[str, Usage] = dict.fromkeys(get_args(ConditionKind), Usage()) | {
    "falls": Usage("fighter", required=True),
    "round": Usage("round", required=True),
}


class _Clause(BaseModel):
    """People write `flee` for `{kind: flee}`, and `{hold: [9, 5]}` for `{kind: hold, cell: [9, 5]}`."""

    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True, defer_build=True)
    usages: ClassVar[dict[str, Usage]]

    @model_validator(mode="before")
    @classmethod
    def _spelt_out(cls, given: Any) -> Any:
        if isinstance(given, str):
            return {"kind": given.strip().lower()}
        if not isinstance(given, dict) or "kind" in given:
            return given
        kind = next((key for key in given if key in cls.usages or key not in cls.model_fields), None)
        if kind is None:
            return given
        spelt = {key: value for key, value in given.items() if key != kind} | {"kind": kind}
        if given[kind] is None or given[kind] is True or kind not in cls.usages:
            return spelt
        return spelt | {cls.usages[kind].key or kind: given[kind]}


class Order(_Clause):
    usages = ORDERS

    kind: OrderKind = "attack"
    fighter: _Id | None = Field(default=None, description="Whom to `attack` or `guard`.")
    cell: Cell | None = Field(default=None, description="What to `hold`, or where to `flee`.")


class OrdersCondition(_Clause):
    usages = CONDITIONS

    kind: ConditionKind
    fighter: _Id | None = Field(default=None, description="Who `falls`.")
    round: int | None = Field(default=None, ge=1, le=100_000)


class Orders(Order):
    """An order, which gives way to `then` for good once `when` holds."""

    when: OrdersCondition | None = None
    then: Order | None = None

    def switched(self) -> "Orders":
        assert self.then is not None
        return Orders(kind=self.then.kind, fighter=self.then.fighter, cell=self.then.cell)

    def form(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_none=True)
