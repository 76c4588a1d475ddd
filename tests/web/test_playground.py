import re
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from tests.support import MAZE_ANSWER

pytestmark = pytest.mark.slow

GOAL = [1, 2, 3, 4, 5, 6, 7, 8, 0]


@pytest.fixture(scope="module")
def address(start, tmp_path_factory):
    folder = tmp_path_factory.mktemp("lecture")
    with start("play", "--no-browser", cwd=folder) as (_, link):
        yield link
    assert list(folder.iterdir()) == []


@pytest.mark.parametrize(("problem", "path"), [("hj43", "maze"), ("eight-puzzle", "puzzle")])
def test_it_opens_on_the_kind_of_the_problem_given(start, tmp_path, problem, path):
    with start("play", problem, "--no-browser", cwd=tmp_path) as (_, link), urlopen(link) as page:
        assert page.url.endswith(f"/play/{path}")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tiles(page):
    labels = [each.get_attribute("aria-label") for each in page.locator("#board button").all()]
    side = round((len(labels) + 1) ** 0.5)
    board = [0] * side * side
    for tile, row, col in (map(int, re.findall(r"\d+", label)) for label in labels):
        board[(row - 1) * side + col - 1] = tile
    return board


def submit(page, form, name):
    button(page, name).click()
    expect(page.locator(form)).to_have_attribute("aria-busy", "false")


def set_board(page, start, goal=""):
    page.locator("#start").fill(start)
    page.locator("#target").fill(goal)
    submit(page, "#typed", "Set")


def test_playing_by_click_and_by_key(page, address):
    page.goto(address)
    set_board(page, "1 2 3 4 0 6 7 5 8")
    page.get_by_role("button", name="Tile 1,").click()  # It is not beside the blank.
    page.get_by_role("button", name="Tile 5,").click()
    page.keyboard.press("ArrowDown")  # Off the board.
    expect(page.locator("#count")).to_have_text("1")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#note")).to_have_text("Solved in 2 moves. Well done!")
    assert tiles(page) == GOAL
    button(page, "Reset").click()
    assert tiles(page) == [1, 2, 3, 4, 0, 6, 7, 5, 8]


def test_solving_comparing_and_playing_the_solution(page, address):
    page.goto(address)
    page.locator("#depth").fill("12")
    submit(page, "#shuffle", "Shuffle")
    start = tiles(page)
    submit(page, "#solve", "Solve with both")
    expect(page.locator("#bfs-result, #astar-result")).to_have_text(["12 moves"] * 2)
    expect(page.locator("#bfs-time, #astar-time")).to_have_text([re.compile(r"\d ms")] * 2)
    bfs, astar = (
        int(page.locator(f"#{each}-expanded").inner_text().replace(",", ""))
        for each in ("bfs", "astar")
    )
    assert bfs > 5 * astar >= 60

    steps = page.locator("#steps button")
    expect(steps).to_have_count(13)
    steps.last.click()
    assert tiles(page) == GOAL
    steps.first.click()
    assert tiles(page) == start
    button(page, "Play").click()
    expect(page.locator("#count")).not_to_have_text("0 of 12")
    button(page, "Pause").click()
    paused = tiles(page)
    page.wait_for_timeout(800)
    assert tiles(page) == paused != GOAL
    page.locator("#speed").fill("6")
    button(page, "Play").click()
    expect(page.locator("#note")).to_have_text("The goal, in 12 moves.")

    page.locator("#limit").fill("11")
    submit(page, "#solve", "A*")
    expect(page.locator("#astar-result")).to_have_text("none within 11")


def test_another_goal_an_unsolvable_board_and_a_mistyped_one(page, address):
    page.goto(address)
    set_board(page, "283164705", "123804765")
    submit(page, "#solve", "BFS")
    expect(page.locator("#steps-title")).to_have_text("BFS moves the blank: UULDR")
    set_board(page, "1 2 3 4 5 6 8 7 0")
    expect(page.locator("#note")).to_contain_text("has 1 inversion (pairs")
    set_board(page, "1 2 3 4 5 6 7 7 0")
    expect(page.get_by_role("alert")).to_contain_text("tile 7 is repeated, and 8 is missing")
    page.refused.append("play/puzzle/read")


def test_a_4x4_board_and_the_budget(page, address):
    page.goto(address)
    page.locator("#side").select_option("4")
    page.locator("#depth").fill("22")
    submit(page, "#shuffle", "Shuffle")
    submit(page, "#solve", "Solve with both")
    expect(page.locator("#bfs-result, #astar-result")).to_have_text(["out of budget", "22 moves"])
    assert len(tiles(page)) == 16


@pytest.mark.parametrize(
    ("output", "message", "last"),
    [
        ("Yes\nDD\n2", "WA: move 2 (D) is impossible", "2✗"),
        ("Yes\nDLRR\n4", "WA: legal, 4 moves; 2 is possible", "2✗"),
        ("Hello\nYes\nDR\n2", "PE: right, but among other text", "2R"),
    ],
)
def test_a_puzzles_output_is_replayed_up_to_its_first_bad_step(
    page, address, output, message, last
):
    page.goto(address)
    set_board(page, "1 2 3 4 0 6 7 5 8")
    expect(page.locator("#input")).to_have_value(re.compile("^1 2 3\n4 0 6"))
    page.locator("#output").fill(output)
    submit(page, "#replay", "Replay")
    expect(page.locator("#note")).to_contain_text(message)
    expect(page.locator("#steps [aria-current]")).to_have_text(last)


def test_a_refused_replay_is_forgotten_with_its_board(page, address):
    page.goto(address)
    set_board(page, "1 2 3 4 0 6 7 5 8")
    page.locator("#format").select_option("fifteen-puzzle")
    page.locator("#output").fill("Yes")
    submit(page, "#replay", "Replay")
    expect(page.locator("#replay [role=alert]")).to_contain_text("cannot hold it")
    page.refused.append("play/replay")
    set_board(page, "1 2 3 4 5 6 7 0 8")
    expect(page.locator("#replay [role=alert]")).to_be_hidden()


def open_maze(page, address, text=None):
    page.goto(f"{address}play/maze")
    expect(page.locator("#generate")).to_have_attribute("aria-busy", "false")
    if text:
        page.locator("#text").fill(text)
        submit(page, "#paste", "Use this maze")


def search(page):
    submit(page, "#solve", "Search")
    page.locator("#position").press("End")
    return page.locator("#bfs-result").inner_text().split(",")[0]


def test_the_frontiers_grow(page, address):
    open_maze(page, address)
    page.locator("#shape").select_option("open")
    page.locator("#rows").fill("9")
    page.locator("#cols").fill("9")
    submit(page, "#generate", "Generate")
    submit(page, "#solve", "Search")
    expect(page.locator("#bfs-result, #astar-result")).to_have_text(
        [re.compile("A path of 16 moves")] * 2
    )
    expect(page.locator(".counts")).to_have_text(
        [re.compile("^80 visited"), re.compile("^16 visited")]
    )
    page.locator("#position").fill("3")
    expect(page.locator("#bfs-counts")).to_have_text("3 visited · 3 on the frontier")
    assert page.locator("#bfs .frontier").get_attribute("d").count("M") == 3
    assert page.locator("#bfs .path").get_attribute("d") == ""


def test_drawing_by_pointer_and_by_keyboard(page, address):
    open_maze(page, address, "S..\n...\n..G")
    page.locator("#bfs").scroll_into_view_if_needed()
    box = page.locator("#bfs .floor").bounding_box()
    page.mouse.move(box["x"] + box["width"] / 6, box["y"] + box["height"] / 2)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] * 5 / 6, box["y"] + box["height"] / 2)
    page.mouse.up()
    assert search(page) == "No route"
    page.locator("#bfs").focus()
    for key in ("Space", "ArrowDown", "ArrowLeft", "ArrowLeft", "g"):
        page.keyboard.press(key)
    assert search(page) == "A path of 6 moves"
    expect(page.locator("#input")).to_have_value(re.compile("opposite corners"))


def test_a_mazes_output_is_replayed_up_to_its_first_bad_step(page, address):
    open_maze(page, address, "3 3\n0 1 0\n0 0 0\n1 0 0\n")
    page.locator("#output").fill("Yes (0,0) (1,0) (2,0) (2,1) (2,2) 4")
    submit(page, "#replay", "Replay")
    expect(page.locator("#verdict")).to_have_text("✗ WA: step 2 enters the wall at (2,0)")
    assert page.locator("#theirs .fault").get_attribute("d").startswith("M0 2")
    assert page.locator("#theirs .path").get_attribute("d") == "M0.5 0.5L0.5 1.5"
    page.locator("#output").fill(MAZE_ANSWER)
    submit(page, "#replay", "Replay")
    expect(page.locator("#verdict")).to_have_text("✓ AC: accepted")
