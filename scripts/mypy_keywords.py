"""A mypy plugin. Each keyword of ``but``, ``edited`` and ``set`` must name an attribute of the object."""

from mypy.plugin import Plugin
from mypy.types import Instance, TypeVarType, get_proper_type


class Keywords(Plugin):
    def get_method_hook(self, fullname):
        is_ours = fullname.startswith("judgment_scorer.")
        return _check if is_ours and fullname.endswith((".but", ".edited", ".set")) else None


def _check(call):
    holder = get_proper_type(call.type)
    if isinstance(holder, TypeVarType):
        holder = get_proper_type(holder.upper_bound)
    for name in filter(None, (name for names in call.arg_names for name in names)):
        if isinstance(holder, Instance) and holder.type.get(name) is None:
            call.api.fail(f'"{holder.type.name}" has no attribute "{name}"', call.context)
    return call.default_return_type


def plugin(_version):
    return Keywords
