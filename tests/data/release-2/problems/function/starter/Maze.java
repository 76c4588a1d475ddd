import java.util.*;

public class Maze {
    // grid[row][col] is 0 (open) or 1 (wall). Return each cell as {row, col}, from the top left to
    // the bottom right, or null if there is no path.
    public static List<int[]> shortest_path(int[][] grid) {
        return null;
    }
}
