// What programs use of System.Drawing.Point, which a small Mono lacks.
public struct Point {
    public static readonly Point Empty;
    public int X, Y;

    public Point(int x, int y) { X = x; Y = y; }
    public bool IsEmpty { get { return this == Empty; } }
    public void Offset(int x, int y) { X += x; Y += y; }
    public static bool operator ==(Point a, Point b) { return a.X == b.X && a.Y == b.Y; }
    public static bool operator !=(Point a, Point b) { return !(a == b); }
    public override bool Equals(object other) { return other is Point && this == (Point)other; }
    public override int GetHashCode() { return X * 40503 + Y; }
    public override string ToString() { return "{X=" + X + ",Y=" + Y + "}"; }
}
