// Drag, pinch or use the wheel to search the island, and tap its gems. D shows the camera's rules.
import {
  Application,
  Container,
  Graphics,
  Rectangle,
  Sprite,
  Texture,
  TilingSprite,
} from "pixi.js";
import { Camera } from "jib2d";
import { bindControls } from "jib2d/controls";
import { applyPane, applyParallax, applyView, drawDebug, fitRenderer, joinTiles } from "jib2d/pixi";

const DESIGN = { width: 640, height: 480 };
const [TILE, COLUMNS, ROWS] = [32, 40, 30];
const CLOUDS = { factor: { x: 1.4, y: 1.4 }, drift: { x: 12, y: 0 }, repeatX: true, repeatY: true };

/** @param {number} width @param {number} height @param {(brush: CanvasRenderingContext2D) => void} draw */
function paint(width, height, draw) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  draw(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")));
  return Texture.from(canvas);
}

const sheet = paint(4 * TILE, TILE, (brush) =>
  ["#387a50", "#ff7eb6", "#2f6b45", "#ffd23f"].forEach((color, index) => {
    brush.fillStyle = color;
    brush.fillRect(index * TILE, 0, TILE, TILE);
  }),
);
const [grass, gem, moss] = [0, 1, 2].map(
  (at) => new Texture({ source: sheet.source, frame: new Rectangle(at * TILE, 0, TILE, TILE) }),
);

const ground = new Container();
for (let row = 0; row < ROWS; row++)
  for (let column = 0; column < COLUMNS; column++) {
    const texture = (row + column) % 2 ? grass : moss;
    ground.addChild(new Sprite({ texture, x: column * TILE, y: row * TILE }));
  }
joinTiles(ground);

export const camera = new Camera(DESIGN, { zoom: { min: 0.5, max: 4, sharpness: 12 } });
camera.setBounds({ x: 0, y: 0, width: COLUMNS * TILE, height: ROWS * TILE });
camera.setStart({ x: 640, y: 480 });

export const gems = new Container();
for (let index = 0; index < 8; index++) {
  const [x, y] = [60 + ((index * 463 + 600) % 1160), 60 + ((index * 311 + 400) % 840)];
  const sprite = new Sprite({ texture: gem, x, y, anchor: 0.5, scale: 0.6, eventMode: "static" });
  gems.addChild(sprite).on("pointertap", () => {
    sprite.destroy();
    camera.addTrauma(0.5);
  });
}

export const clouds = new TilingSprite({
  eventMode: "none",
  texture: paint(520, 380, (brush) => {
    brush.fillStyle = "#ffffff30";
    brush.ellipse(140, 90, 110, 45, 0, 0, 2 * Math.PI);
    brush.fill();
  }),
});

export const app = new Application();
await app.init({ resizeTo: window, resolution: devicePixelRatio, autoDensity: true });
document.body.append(app.canvas);
const world = new Container({ children: [ground, gems] });
const [guides, mask] = [new Graphics({ visible: false, eventMode: "none" }), new Graphics()];
app.stage.addChild(new Container({ children: [world, clouds, guides], mask }), mask);

export const unbind = bindControls(app.canvas, camera);
addEventListener("keydown", ({ code }) => {
  if (code === "KeyD") guides.visible = !guides.visible;
});

app.ticker.add(({ deltaMS }) => {
  const pane = fitRenderer(app.renderer, DESIGN);
  if (pane) camera.setPane(pane);
  camera.update(null, deltaMS / 1000);
  applyPane(mask, camera.view.pane);
  applyView(world, camera.view);
  applyParallax(clouds, camera.view, CLOUDS);
  if (guides.visible) drawDebug(guides, camera);
});
