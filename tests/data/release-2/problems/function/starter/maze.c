/* grid[row][col] is 0 (open) or 1 (wall), and path has room for rows * cols cells.
   Put the row of each cell in path[i][0] and its column in path[i][1].
   Return the number of cells, or 0 if there is no path. */
int shortest_path(int rows, int cols, int **grid, int path[][2]) {
    return 0;
}
