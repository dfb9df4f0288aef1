"""What the client ends up showing, by applying our patches as it does, is what was drawn."""

import flet as ft
import msgpack
from hypothesis import given, settings
from hypothesis import strategies as st

from judgment_scorer.flet_glue.lean_controls import Box, LeanColumn, LeanText
from judgment_scorer.flet_glue.redrawing import Slot
from judgment_scorer.game import events as ev
from judgment_scorer.ui.kit.panes import pane
from judgment_scorer.wording.language import PSEUDO
from tests.games import start
from tests.saving import awaited, keep, run
from tests.ui.headless import Headless, _encode

SHAPES = st.recursive(
    st.tuples(st.just("words"), st.sampled_from(["", "a", "b"]), st.sampled_from([None, 12.0])),
    lambda inner: (
        st.tuples(st.sampled_from(["box", "pane", "button"]), inner, st.sampled_from([None, 1, 2]))
        | st.tuples(st.just("list"), st.lists(inner, max_size=4).map(tuple), st.sampled_from([None, 1, 2]))
    ),
    max_leaves=10,
)


def drawing(shape, lazily=True):
    kind, inner, extra = shape
    if kind == "words":
        return LeanText(inner or None, size=extra)
    if kind == "list":
        return LeanColumn([drawing(each, lazily) for each in inner], data=extra)
    if kind == "pane":
        return lazy(inner) if lazily else drawing(inner, False)
    if kind == "button":
        return ft.TextButton(drawing(inner, lazily), on_click=print if extra else None, disabled=not extra)
    return Box(drawing(inner, lazily), data=extra)


lazy = pane(drawing)


def on_wire(value):
    return msgpack.unpackb(msgpack.packb(value, default=_encode), strict_map_key=False)


def by_id(node, id):
    if isinstance(node, dict) and node.get("_i") == id:
        return node
    inner = node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    return next((found for each in inner if (found := by_id(each, id))), None)


def patched(client, packet):
    body = msgpack.unpackb(packet, strict_map_key=False)[1]
    control, ((_, lists), *changes) = by_id(client, body["id"]), body["patch"]
    targets = {0: control} | {number: control[name] for name, [number] in lists.items()}
    for change in changes:
        match change:
            case [0, at, name, value]:
                targets[at][name] = value
            case [1, at, place, value]:
                targets[at].insert(place, value)
            case [2, at, place]:
                del targets[at][place]
            case [3, at, was, _, place]:
                targets[at].insert(place, targets[at].pop(was))


def look(node):
    if isinstance(node, dict):
        return {name: look(value) for name, value in node.items() if name != "_i" and value}
    return [look(each) for each in node] if isinstance(node, list) else node


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(SHAPES, min_size=6, max_size=10))
def test_patches_bring_the_client_to_each_drawing(tmp_path_factory, shapes):
    async def check():
        app, slot = await Headless.open(tmp_path_factory.mktemp("data")), Slot()
        app.page.add(slot.control)
        client = on_wire(slot.control)
        for shape in shapes:
            app.sent.clear()
            slot.show(drawing(shape))
            for packet in app.sent:
                patched(client, packet)
            assert look(client["controls"][0]["controls"][0]) == look(on_wire(drawing(shape, False)))
            app.sent.clear()
            slot.show(drawing(shape))
            assert app.sent == []

    run(check())


def test_a_pane_is_drawn_only_for_a_new_value():
    drawn, slot = [], Slot()

    @pane
    def figure(value):
        drawn.append(value)
        return LeanText(str(value))

    for values in ([1, 2], [1, 2], [1, 3], [3, 1]):
        slot.show(LeanColumn([figure(value) for value in values]))
    assert drawn == [1, 2, 3]


@awaited
async def test_two_screens_of_one_game_each_keep_their_language(library):
    game = await keep(library, start())
    english = await Headless.open(library, f"/games/{game.id}")
    other = await Headless.open(library, f"/games/{game.id}", language=PSEUDO)
    await english.tap("Bid 2")
    assert "⟦Asha bid 2" in other.text()
    await game.apply(ev.Bid(round=1, player=1, bid=0))
    assert "⟦Ben bid 0" in other.text()
    assert "Ben bid 0" in english.text()
    assert "⟦" not in english.text()
