using System.Drawing;
using System.Numerics;
using static Jib2D.Tests.Check;

namespace Jib2D.Tests;

internal static class DrawingTests
{
    private static readonly Pane Window = new(new Rect(0, 0, 800, 600), 1, 1);

    private static View ViewOf(Vec2 position, double zoom = 1, double rotation = 0) => View.Make(new(position, zoom, rotation), Window);

    public static void MatricesAgreeWithTheView()
    {
        View view = ViewOf(new(10, 20), 2, 90);
        Vector2 world = new(11, 20);
        Equal(view.WorldToScreen(world), new Vector2(400, 302));
        Equal(Vector2.Transform(world, view.Affine.ToMatrix3x2()), new Vector2(400, 302));
        Equal(Vector2.Transform(world, view.Affine.ToMatrix4x4()), new Vector2(400, 302));
        That(Vector2.Distance(Vector2.Transform(world, view.Matrix(default)), new Vector2(0, -2f / 300)) < 1e-6);
        Equal(view.Camera2d, new Camera2d(400, 300, 10, 20, 90, 2));
    }

    public static void PanesSplitFitAndPick()
    {
        static View Player(int index) => View.Make(
            new Pose(new(1000 * index, 0), 1, 0),
            Jib.PaneFit(Jib.SplitArea(Window.Area, Split.Columns, 2, index), new(200, 300), Fit.Integer));
        Equal(Jib.PickAt([Player(0), Player(1)], new(610, 300)), new Pick(1, new(610, 300), new(1005, 0)));
        Equal(Player(0).EdgeMarker(new(9000, 0), 10), new Marker(new(390, 300), new(1, 0), true));
    }

    public static void ParallaxCoversThePane()
    {
        Cover cover = ViewOf(new(200, 0)).ParallaxCover(new Parallax { Factor = new(0.5), Image = new(0, 0, 300, 100), RepeatX = true });
        Equal((cover.View.Position, cover.Rows, cover.Copy(0, 0)), (new Vec2(100, 0), 1, new Rect(-300, 0, 300, 100)));
    }

    public static void AGridListsWhatFitsAndCountsTheRest()
    {
        var grid = new Grid { CellSize = new(100) };
        var cells = new Cell[3];
        Equal(grid.List(ViewOf(new(400, 300)), 0, new Cells(0, 0, 4, 2), cells.AsSpan(0, 2)), 8);
        Equal((cells[1], cells[2]), (new Cell(1, 0), default));
        Equal(grid.WorldToCell(new(-1, 250)), new Cell(-1, 2));
    }

    public static void ATickBlendsTwoPositions()
    {
        Tick tick = new();
        tick.Push(new(0, 0));
        tick.Push(new(10, 0));
        Equal(tick.Position(0.25), new Vec2(2.5, 0));
    }

    public static void BatchesAgreeWithSingleCalls()
    {
        View view = ViewOf(new(30, 40), 2);
        RectangleF[] boxes = [new(9000, 0, 8, 8), new(1, 2, 8, 8)];
        var indices = new int[2];
        Equal((view.CullRects(boxes, indices), indices[0]), (1, 1));
        view.RectsToScreen(boxes, boxes);
        Equal(boxes[1], view.RectToScreen(new(1, 2, 8, 8)));
        double[] strided = [30, 40, 7, 31, 40];
        view.PointsToScreen(strided, strided, 3);
        Equal(string.Join(' ', strided), "400 300 7 402 300");
    }

    public static void AMalformedBatchIsRefused()
    {
        var (view, six) = (ViewOf(default), new double[6]);
        Throws<ArgumentException>(() => view.RectsToScreen(six, six, 4));
        Throws<ArgumentException>(() => view.PointsToScreen(six, six, 0));
        Throws<ArgumentException>(() => view.PointsToScreen(six, six.AsSpan(2), 2));
        Throws<ArgumentException>(() => view.PointsToScreen(six.AsSpan(0, 4), six.AsSpan(2), 2));
    }

    public static void TwoCamerasMergeAndPart()
    {
        Camera one = new(new Vec2(640, 480), "locked"), two = one.Clone();
        one.Update(new Vec2(0, 0), 0);
        two.Update(new Vec2(100, 0), 0);
        Equal((one.Split(two).Merged, one.Split(two).First.View.Position), (true, new Vec2(50, 0)));
        two.Update(new Vec2(5000, 0), 1);
        SplitScreen split = one.Split(two, Divider.Level);
        Equal((split.Second.Area, split.Second.Points[2], split.Ends[1].Y), (new Rect(0, 240, 640, 240), new Vec2(0, 480), 240));
        Equal((split.Pick(new Vec2(320, 360)).World, split.Shapes(1, [])), (new Vec2(5000, 0), 4));
    }
}
