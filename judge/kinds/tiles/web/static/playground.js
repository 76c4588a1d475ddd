import { BoardView, spelled } from "./board-view.js";
import { $, ARROWS, ask, counted, duration, inputKeeper, numberIn, onSubmit, verdictOf } from "/static/common.js";
import { Player } from "/static/player.js";

const NAMES = { bfs: "BFS", astar: "A*" };

let puzzle; // As it was set: start, goal, and why it is unsolvable.
let origin; // Where the player's own moves have led. Searches and replays begin here.
let moves = 0;
let steps = null; // The path being shown: boards, and a note for its end.

const board = new BoardView($("board"), moveByHand);
const goal = new BoardView($("goal"));
const player = new Player(showStep, 0.75);
const asked = () => ({ start: spelled(origin), goal: spelled(puzzle.goal) });
const updateInput = inputKeeper(() => asked());
const isGoal = (tiles) => String(tiles) === String(puzzle.goal);

function note(text, tone = "") {
  Object.assign($("note"), { textContent: text, className: `note ${tone}` });
}

function display(tiles, label, count) {
  board.show(tiles);
  $("board").classList.toggle("won", isGoal(tiles));
  $("board").classList.remove("faulty");
  $("count-label").textContent = label;
  $("count").textContent = count;
}

function setPuzzle(next) {
  puzzle = next;
  goal.show(puzzle.goal);
  $("start").value = spelled(puzzle.start);
  $("target").value = spelled(puzzle.goal);
  $("side").value = Math.sqrt(puzzle.start.length);
  const usual = { "eight-puzzle": 9, "fifteen-puzzle": 16 };
  if ($("format").value in usual) $("format").value = Object.keys(usual)[$("side").value - 3];
  beginAt(puzzle.start, 0);
}

function beginAt(tiles, count) {
  [origin, moves, steps] = [tiles, count, null];
  player.load(0);
  $("solution").hidden = true;
  for (const cell of document.querySelectorAll(".compare td[id]")) cell.textContent = "–";
  display(origin, "Moves", moves);
  if (puzzle.unsolvable) note(`This board cannot be solved. ${puzzle.unsolvable}`, "warning");
  else if (!isGoal(origin)) note("");
  else note(moves ? `Solved in ${counted(moves, "move")}. Well done!` : "This is the goal.", "success");
  updateInput();
}

function moveByHand(tiles) {
  beginAt(tiles, moves + (steps ? player.position : 0) + 1);
}

function letterBetween(before, after) {
  const shift = after.indexOf(0) - before.indexOf(0);
  return Math.abs(shift) === 1 ? "LR"[+(shift > 0)] : "UD"[+(shift > 0)];
}

/** `bad` is the board after a bad last step; it may be the same board, if no tile could move. */
function showPath(title, path, ending, bad = null) {
  steps = { boards: bad ? [...path, bad] : path, ending, bad };
  const items = steps.boards.map((tiles, step) => {
    const isBad = step === path.length;
    const button = document.createElement("button");
    const number = Object.assign(document.createElement("small"), { textContent: step });
    Object.assign(button, { type: "button", className: isBad ? "bad" : "" });
    if (step === 0) button.append("Start");
    else button.append(number, isBad ? "✗" : letterBetween(path[step - 1], tiles));
    button.addEventListener("click", () => player.seek(step));
    const item = document.createElement("li");
    item.append(button);
    return item;
  });
  $("steps").replaceChildren(...items);
  $("steps-title").textContent = title;
  $("solution").hidden = false;
  player.load(steps.boards.length - 1);
  player.seek(0);
}

function showStep(step) {
  const isLast = step === player.last;
  display(steps.boards[step], "Step", `${step} of ${player.last}`);
  $("board").classList.toggle("faulty", isLast && Boolean(steps.bad));
  $("steps").querySelectorAll("button").forEach((button, index) => {
    button.ariaCurrent = index === step ? "step" : null;
  });
  note(...(isLast ? steps.ending : [""]));
}

function resultOf(found, limit) {
  if (found.outcome === "solved") return counted(found.moves, "move");
  if (found.outcome === "none-within-depth") return `none within ${limit}`;
  return found.outcome === "no-solution" ? "no solution" : "out of budget";
}

async function solve(algorithm) {
  const [from, limit] = [origin, numberIn($("limit"))];
  const cell = (key) => $(`${algorithm}-${key}`);
  cell("result").textContent = "searching…";
  const found = await ask("puzzle/solve", { puzzle: asked(), algorithm, max_depth: limit });
  if (from !== origin) return; // The board has changed meanwhile.
  cell("result").textContent = resultOf(found, limit);
  cell("expanded").textContent = found.expanded?.toLocaleString("en") ?? `gave up at ${found.generated.toLocaleString("en")} reached`;
  cell("time").textContent = duration(found.seconds);
  if (found.outcome !== "solved") return;
  const title = `${NAMES[algorithm]} moves the blank: ${found.letters || "not at all"}`;
  showPath(title, found.path, [`The goal, in ${counted(found.moves, "move")}.`, "success"]);
}

onSubmit($("solve"), async (button) => {
  const wanted = button?.value in NAMES ? [button.value] : Object.keys(NAMES);
  for (const algorithm of wanted) await solve(algorithm);
});

onSubmit($("shuffle"), async () => {
  const [side, depth] = [Number($("side").value), numberIn($("depth"))];
  setPuzzle(await ask("puzzle/shuffle", { side, depth, goal: puzzle ? spelled(puzzle.goal) : "" }));
});

onSubmit($("typed"), async () => {
  const start = $("start").value;
  // The goal that is shown belongs to the last board, which may have had another size.
  const isOld = $("target").value === spelled(puzzle.goal);
  const cells = start.match(/\d+/g)?.length > 9 ? 16 : 9;
  const target = isOld && cells !== puzzle.goal.length ? "" : $("target").value;
  setPuzzle(await ask("puzzle/read", { start, goal: target }));
});

onSubmit($("replay"), async () => {
  const played = await ask("replay", { format: $("format").value, instance: asked(), output: $("output").value });
  const bad = played.bad ?? (["leaves-board", "not-one-move"].includes(played.code) ? played.path.at(-1) : null);
  const ending = [verdictOf(played), played.verdict === "AC" ? "success" : "error"];
  showPath("Your program moves the blank", played.path, ending, bad);
  $("board").scrollIntoView({ block: "center" });
  player.play();
});

$("reset").addEventListener("click", () => beginAt(puzzle.start, 0));

document.addEventListener("keydown", (event) => {
  const isOurs = event.key in ARROWS && !event.altKey && !event.ctrlKey && !event.metaKey;
  if (!isOurs || !puzzle || event.target.matches("input, select, textarea")) return;
  event.preventDefault();
  board.moveBlank(ARROWS[event.key]);
});

setPuzzle({ start: [2, 8, 3, 1, 5, 6, 4, 7, 0], goal: [1, 2, 3, 4, 5, 6, 7, 8, 0], unsolvable: null });
