// A side-scroller in the terminal: the hero runs right, turns back, and the camera leads the way.
using System.Numerics;
using Jib2D;

const int Columns = 80;
var camera = new Camera(new Vector2(640, 480), "platformer");
camera.SetBounds(new Rect(0, 0, 2000, 480));
var hero = new Vector2(200, 400);
Vector2[] trees = [.. Enumerable.Range(1, 19).Select(i => new Vector2(100 * i, 400))];

for (int frame = 0; frame < 420; frame++)
{
    const float Dt = 1f / 60;
    hero.X += (frame < 240 ? 280 : -280) * Dt;
    camera.Update(hero, Dt);
    if (frame % 15 == 0)
        Console.WriteLine(Draw(camera.View));
}

string Draw(View view)
{
    char[] line = new string('_', Columns).ToCharArray();
    Span<int> visible = stackalloc int[trees.Length];
    foreach (int index in visible[..view.CullPoints(trees, visible)])
        line[Column(view, trees[index])] = '^';
    line[Column(view, hero)] = '@';
    return new string(line);
}

static int Column(View view, Vector2 world) =>
    Math.Clamp((int)(view.WorldToScreen(world).X * Columns / 640), 0, Columns - 1);
