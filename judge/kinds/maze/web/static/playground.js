import { $, ask, counted, duration, inputKeeper, onSubmit, verdictOf } from "/static/common.js";
import { makeDrawable, MazeView } from "./maze-view.js";
import { Player } from "/static/player.js";

let maze;
let searches = null;
let inputTimer;
let replayTimer;

const views = { bfs: new MazeView($("bfs")), astar: new MazeView($("astar")) };
const theirs = new MazeView($("theirs"));
const player = new Player(showStep, 12);
const updateInput = inputKeeper(() => maze);

function setMaze(next) {
  [maze, searches] = [next, null];
  player.load(0);
  Object.assign($("position"), { max: 0, disabled: true });
  for (const [key, view] of Object.entries(views)) {
    view.show(maze);
    $(`${key}-counts`).textContent = $(`${key}-result`).textContent = "";
  }
  $("replayed").hidden = true;
  clearTimeout(inputTimer);
  inputTimer = setTimeout(updateInput, 150); // Not for each cell of a drag.
}

function showStep(step) {
  $("position").value = step;
  for (const [key, view] of Object.entries(views)) {
    const search = searches[key];
    const done = search.expansions.slice(0, step);
    const visited = done.map(([cell]) => cell);
    const seen = new Set(visited.map(String));
    const reached = [maze.start, ...done.flatMap(([, discovered]) => discovered)];
    const frontier = reached.filter((cell) => !seen.has(String(cell)));
    const isOver = step >= search.expansions.length;
    view.mark({ visited, frontier, path: isOver ? search.path : [] });
    $(`${key}-counts`).textContent = `${visited.length} visited · ${frontier.length} on the frontier`;
    const found = search.moves === null ? "No route" : `A path of ${counted(search.moves, "move")}`;
    const result = isOver ? `${found}, in ${duration(search.seconds)}` : "";
    if ($(`${key}-result`).textContent !== result) $(`${key}-result`).textContent = result;
  }
}

onSubmit($("solve"), async () => {
  const from = maze;
  const found = await ask("maze/solve", maze);
  if (from !== maze) return; // It has been drawn on meanwhile.
  searches = found;
  player.load(Math.max(...Object.values(searches).map((each) => each.expansions.length)));
  Object.assign($("position"), { max: player.last, disabled: false });
  player.play();
});

onSubmit($("generate"), async () => {
  setMaze(await ask("maze/new", { size: `${$("rows").value}x${$("cols").value}`, shape: $("shape").value }));
});

onSubmit($("paste"), async () => {
  setMaze(await ask("maze/new", { text: $("text").value }));
  $("bfs").scrollIntoView({ block: "center" });
});

function walk(played, step) {
  const isOver = step >= played.path.length;
  const fault = played.bad ?? (played.code === "wrong-end" ? played.path.at(-1) : null);
  theirs.mark({ path: played.path.slice(0, step), fault: isOver ? fault : null });
  $("verdict").textContent = isOver ? verdictOf(played) : "";
  if (!isOver) replayTimer = setTimeout(walk, 70, played, step + Math.ceil(played.path.length / 60));
}

onSubmit($("replay"), async () => {
  const played = await ask("replay", { format: $("format").value, instance: maze, output: $("output").value });
  clearTimeout(replayTimer);
  theirs.show(maze);
  $("verdict").className = `note ${played.verdict === "AC" ? "success" : "error"}`;
  $("replayed").hidden = false;
  $("replayed").scrollIntoView({ block: "nearest" });
  walk(played, 1);
});

$("position").addEventListener("input", () => player.seek($("position").valueAsNumber));
for (const view of Object.values(views)) makeDrawable(view, setMaze);
$("generate").requestSubmit();
