import java.io.*;
import java.nio.file.*;

public class JudgeDriver {
    public static void main(String[] arguments) throws Throwable {
        StreamTokenizer in = new StreamTokenizer(new StringReader(new String(System.in.readAllBytes())));
        StringBuilder answer = new StringBuilder();
        while (in.nextToken() != StreamTokenizer.TT_EOF) {
            int rows = (int) in.nval;
            in.nextToken();
            int[][] grid = new int[rows][(int) in.nval];
            for (int[] row : grid) {
                for (int col = 0; col < row.length; col++) {
                    in.nextToken();
                    row[col] = (int) in.nval;
                }
            }
            // Through an object, the method may be static or not.
            java.util.Collection<int[]> path = new JUDGE_STUDENT().shortest_path(grid);
            if (path == null || path.isEmpty()) {
                answer.append("No\n");
                continue;
            }
            if (path.stream().anyMatch(cell -> cell == null || cell.length != 2)) {
                answer = new StringBuilder("!result shortest_path a cell that is no pair");
                break;
            }
            answer.append("Yes\n");
            for (int[] cell : path) answer.append("(" + cell[0] + "," + cell[1] + ") ");
            answer.append("\n");
        }
        Files.writeString(Paths.get("answer.txt"), answer);
    }
}
