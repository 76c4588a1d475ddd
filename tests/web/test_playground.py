"""The playground in a real browser."""

import re
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from tests.support import MAZE, MAZE_ANSWER
from tests.web.browsing import button, drag, middle_of, refused, swipe
from tests.web.conftest import watched_page

pytestmark = pytest.mark.slow

GOAL = [1, 2, 3, 4, 5, 6, 7, 8, 0]
ROOM = "3 3\n0 0 0\n0 0 0\n0 0 0\n0 0\n"


@pytest.fixture(scope="module")
def address(start, tmp_path_factory):
    folder = tmp_path_factory.mktemp("lecture")
    with start("play", "--no-browser", cwd=folder) as (_, link):
        yield link
    assert list(folder.iterdir()) == []


def test_it_opens_on_the_problem_given(start, tmp_path):
    with start("play", "hj43", "--no-browser", cwd=tmp_path) as (_, link), urlopen(link) as page:
        assert page.url.endswith("/play/hj43")


def submit(page, form, name):
    button(page, name).click()
    expect(page.locator(form)).to_have_attribute("aria-busy", "false")


def play(page, address, problem, text=None):
    page.goto(f"{address}play/{problem}")
    expect(page.locator("#input")).not_to_have_value("")
    if text:
        page.locator("#input").fill(text)
        submit(page, "#typed", "Use this")


def tiles(page):
    labels = [
        e.get_attribute("aria-label")
        for e in page.locator(".pane").first.locator(".tile-button[aria-label]").all()
    ]
    side = round((len(labels) + 1) ** 0.5)
    board = [0] * side * side
    for tile, row, col in (map(int, re.findall(r"\d+", label)) for label in labels):
        board[(row - 1) * side + col - 1] = tile
    return board


def search(page):
    submit(page, "#search", "Search")
    return page.locator(".result").all_text_contents()


def test_playing_by_click_and_by_key(page, address):
    play(page, address, "puzzle", "1 2 3 4 0 6 7 5 8")
    page.get_by_role("button", name="Tile 1,").click()  # It is not beside the blank.
    page.get_by_role("button", name="Tile 5,").click()
    page.keyboard.press("ArrowDown")  # Off the board.
    expect(page.locator("#input")).to_have_value(re.compile("^1 2 3\n4 5 6\n7 0 8"))
    page.keyboard.press("ArrowRight")
    expect(page.locator("#note")).to_have_text("Solved. Well done! Moves: 2.")
    assert tiles(page) == GOAL
    button(page, "Reset").click()
    assert tiles(page) == [1, 2, 3, 4, 0, 6, 7, 5, 8]


def test_each_search_shows_its_own_moves_and_they_can_be_played(page, address):
    play(page, address, "puzzle")
    page.get_by_label("Fewest moves").fill("12")
    submit(page, "#random", "Make a random one")
    start = tiles(page)
    assert search(page) == ["12 moves"] * 2
    bfs, astar = (
        int(e.split()[0].replace(",", ""))
        for e in page.locator(".figures-line").all_text_contents()
    )
    assert bfs > 5 * astar >= 60
    expect(page.locator(".steps button")).to_have_count(2 * 13)
    page.locator(".steps button").last.click()
    assert tiles(page) == GOAL
    page.locator(".steps button").first.click()
    assert tiles(page) == start
    button(page, "Play").click()
    expect(page.locator(".counts").first).not_to_have_text("step 0 of 12")
    button(page, "Pause").click()
    paused = tiles(page)
    page.wait_for_timeout(800)
    assert tiles(page) == paused != GOAL

    page.locator("#limit").fill("11")
    assert search(page) == ["found none within 11"] * 2
    expect(page.locator(".steps button")).to_have_count(0)


def test_a_move_after_a_shown_solution_is_not_taken_for_solving_it(page, address):
    play(page, address, "puzzle", "1 2 3 4 0 6 7 5 8")
    search(page)
    page.locator(".steps button").nth(1).click()
    page.get_by_role("button", name="Tile 8,").first.click()
    expect(page.locator("#note")).to_have_text(
        "That is the goal, with some help. Moves of your own: 1."
    )


def test_a_search_takes_what_is_typed_though_it_was_not_set(page, address):
    play(page, address, "puzzle")
    page.locator("#input").fill("283164705\n123804765")
    assert search(page) == ["5 moves"] * 2
    page.locator("#input").fill("1 2 3 4 5 6 8 7 0")
    assert search(page) == ["no solution"] * 2
    expect(page.locator("#note")).to_contain_text("has 1 inversion (pairs")
    page.locator("#input").fill("1 2 3 4 5 6 7 7 0")
    refused(page, "Search", "tile 7 is repeated, and 8 is missing")


@pytest.mark.parametrize(
    ("output", "message", "last"),
    [
        ("Yes\nDD\n2", "WA: move 2 (D) is impossible", "2✗"),
        ("Yes\nDLRR\n4", "WA: legal, 4 moves; 2 is possible", "4→"),
        ("Hello\nYes\nDR\n2", "PE: right, but among other text", "2→"),
    ],
)
def test_an_output_is_replayed_from_the_board_that_the_input_shows(
    page, address, output, message, last
):
    play(page, address, "puzzle", "1 2 3 0 4 6 7 5 8")
    page.get_by_role("button", name="Tile 4,").click()
    expect(page.locator("#input")).to_have_value(re.compile("^1 2 3\n4 0 6"))
    page.locator("#output").fill(output)
    submit(page, "#replay", "Replay the path")
    expect(page.locator(".result")).to_contain_text(message)
    expect(page.locator(".steps [aria-current]")).to_have_text(last)
    expect(page.locator("#note pre")).to_have_text("Yes\nDR\n2\n")


def test_the_frontiers_grow(page, address):
    play(page, address, "maze", "0 0 0 0 0 0 0 0 0\n" * 9)
    assert search(page) == ["16 moves"] * 2
    page.locator("#position").press("End")
    expect(page.locator(".counts")).to_have_text(
        [re.compile("^80 expanded"), re.compile("^16 expanded")]
    )
    page.locator("#position").fill("3")
    expect(page.locator(".counts").first).to_have_text("3 expanded · 3 on the frontier")
    assert page.locator(".frontier").first.get_attribute("d").count("M") == 3
    assert page.locator(".maze .path").first.get_attribute("d") == ""


def test_drawing_spares_the_ends_and_moving_an_end_spares_the_walls(page, address):
    play(page, address, "maze", ROOM)
    drag(page, (2, 2))
    drag(page, (1, 0), (1, 2))
    assert search(page) == ["no solution"] * 2
    page.get_by_label("Start", exact=True).check()
    drag(page, (0, 0), (2, 0))
    expect(page.locator("#input")).to_have_value("...\n###\nS.G\n")
    expect(page.locator("#misfit")).to_contain_text("opposite corners")
    button(page, "Undo").click()
    page.get_by_label("Wall", exact=True).check()
    page.locator(".maze").first.focus()
    for key in ("ArrowUp", "Space"):
        page.keyboard.press(key)
    assert search(page) == ["4 moves"] * 2
    page.reload()
    expect(page.locator("#input")).to_have_value("3 3\n0 0 0\n0 1 1\n0 0 0\n0 0\n")


def test_one_of_several_pasted_mazes_can_be_chosen(page, address):
    play(page, address, "maze", MAZE.removesuffix("0 0\n") + ROOM)
    expect(page.locator("#several")).to_contain_text("The text holds 2")
    button(page, "2").click()
    expect(page.locator("#input")).to_have_value(ROOM)


def test_a_path_and_a_trace_are_replayed_up_to_their_faults(page, address):
    play(page, address, "maze", MAZE)
    page.locator("#output").fill("Yes (0,0) (1,0) (2,0) (2,1) (2,2) 4")
    submit(page, "#replay", "Replay the path")
    expect(page.locator(".result")).to_have_text("✗ WA: step 2 enters the wall at (2,0)")
    expect(page.locator(".fault")).to_have_attribute("d", re.compile("^M0 2"))
    page.locator("#output").fill(MAZE_ANSWER)
    submit(page, "#replay", "Replay the path")
    expect(page.locator(".result")).to_have_text("✓ AC: accepted")

    play(page, address, "maze", ROOM)
    page.locator("#output").fill("(0,0) (0,1) (0,2) (1,0)")
    submit(page, "#replay", "Replay the trace")
    expect(page.locator(".pane h2")).to_have_text(["Your program", "The reference BFS"])
    expect(page.locator(".fault").first).to_have_attribute("d", re.compile("^M2 0"))
    expect(page.locator(".counts")).to_have_text(
        [re.compile("^2 expanded"), re.compile("^3 expanded")]
    )


def test_a_small_puzzle_is_played_by_its_moves(page, address):
    play(page, address, "poj3414", "3 5 2")
    for move in ("FILL(2)", "POUR(2,1)"):
        button(page, move).click()
    expect(page.locator("#note")).to_have_text("Solved. Well done! Moves: 2.")
    expect(page.locator(".state td")).to_have_text(["3", "2"])


@pytest.mark.parametrize("problem", ["maze", "terrain", "eight-puzzle", "rush-hour"])
def test_on_a_phone_the_board_and_its_controls_are_in_sight_while_it_plays(phone, address, problem):
    play(phone, address, problem)
    button(phone, "Search").tap()
    expect(phone.locator("#player")).to_be_visible()
    phone.locator("#tabs button").last.tap()
    for part in (".pane.chosen > div:not(.below)", "#player", "#tabs"):
        expect(phone.locator(part)).to_be_in_viewport(ratio=1)
    expect(phone.locator(".pane:visible h2")).to_have_text("A*")
    assert phone.evaluate("document.documentElement.scrollWidth") == 390


def test_on_a_phone_a_swipe_scrolls_and_a_tap_draws_and_can_be_undone(phone, address):
    play(phone, address, "maze", ROOM)
    phone.evaluate("scrollTo(0, 0)")
    swipe(phone, middle_of(phone, 2, 1), middle_of(phone, 0, 1))
    phone.wait_for_function("() => scrollY > 50")
    expect(phone.locator(".ground-wall")).to_have_count(0)
    phone.reload()  # It would glide on for a while.
    phone.touchscreen.tap(*middle_of(phone, 1, 1))
    expect(phone.locator("#input")).to_have_value(re.compile("0 0 0\n0 1 0\n0 0 0"))
    button(phone, "Undo").tap()
    expect(phone.locator("#input")).to_have_value(ROOM)
    phone.get_by_label("Drag draws").tap()
    swipe(phone, middle_of(phone, 2, 1), middle_of(phone, 0, 1))
    expect(phone.locator("#input")).to_have_value(re.compile("0 1 0\n0 1 0\n0 1 0"))


def test_it_follows_the_browsers_language_until_it_is_switched(browser, address):
    with watched_page(browser, locale="zh-CN") as page:
        play(page, address, "maze")
        page.locator("#input").fill("０，０\n１，０")
        submit(page, "#search", "搜索")
        expect(page.locator(".result")).to_have_text(["2 步"] * 2)
        page.locator("[name=problem]").evaluate("each => each.remove()")
        assert set(re.findall("[A-Za-z]{2,}", page.locator("main").inner_text())) <= {
            "BFS",
            "DFS",
            "UCS",
            "ms",
        }
        page.get_by_role("link", name="English").click()
        expect(page.locator("#input")).to_have_value("2 2\n0 0\n1 0\n0 0\n")
        assert search(page) == ["2 moves"] * 2
