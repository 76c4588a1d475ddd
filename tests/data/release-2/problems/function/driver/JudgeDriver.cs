using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

static class JudgeDriver {
    static void Main() {
        var words = Console.In.ReadToEnd().Split((char[])null, StringSplitOptions.RemoveEmptyEntries);
        var numbers = new Queue<int>(words.Select(int.Parse));
        var lines = new List<string>();
        while (numbers.Count > 0) {
            var grid = new int[numbers.Dequeue()][];
            int cols = numbers.Dequeue();
            for (int row = 0; row < grid.Length; row++)
                grid[row] = Enumerable.Range(0, cols).Select(col => numbers.Dequeue()).ToArray();
            IEnumerable<int[]> found = JUDGE_STUDENT.shortest_path(grid);
            var path = (found ?? new int[0][]).ToList();
            if (path.Any(cell => cell == null || cell.Length != 2)) {
                lines = new List<string> { "!result shortest_path a cell that is no pair" };
                break;
            }
            var cells = path.Select(cell => "(" + cell[0] + "," + cell[1] + ")");
            lines.Add(path.Count > 0 ? "Yes\n" + string.Join(" ", cells) : "No");
        }
        File.WriteAllLines("answer.txt", lines);
    }
}
