// Arrows run and jump: collect the coins. Phaser 3 or 4 moves and draws; Jib is the camera.
import * as Phaser from "phaser";
import { Camera, Rig } from "jib2d";
import { fitHud, fitScene, follow } from "jib2d/phaser";

const DESIGN = { width: 320, height: 180 };
const LEVEL = { x: 0, y: 0, width: 1600, height: 272 };
export const camera = new Camera(DESIGN, new Rig("platformer").scaled(0.375, 0.375));

/** @param {Phaser.Scene} scene @param {string} key @param {number} color @param {number} size */
function paintSquare(scene, key, color, size) {
  const brush = scene.add.graphics().fillStyle(color).fillRect(0, 0, size, size);
  brush.generateTexture(key, size, size).destroy();
}

/** @param {Phaser.Scene} scene */
function buildLevel(scene) {
  const [ground, coins] = [scene.physics.add.staticGroup(), scene.physics.add.staticGroup()];
  for (let x = 8; x < LEVEL.width; x += 16) ground.create(x, LEVEL.height - 8, "ground");
  for (let ledge = 1; ledge < 12; ledge++) {
    const [x, y] = [72 + 128 * ledge, 216 - 16 * (ledge % 3)];
    for (const step of [-16, 0, 16]) ground.create(x + step, y, "ground");
    coins.create(x, y - 20, "coin");
  }
  return { ground, coins };
}

/**
 * Phaser would keep the listener through a restart.
 * @param {Phaser.Scene} scene @param {() => unknown} listener
 */
function onUpdate(scene, listener) {
  scene.events.on("update", listener).once("shutdown", () => scene.events.off("update", listener));
}

class Play extends Phaser.Scene {
  create() {
    paintSquare(this, "ground", 0x387a50, 16);
    paintSquare(this, "coin", 0xff7eb6, 6);
    paintSquare(this, "hero", 0xffd23f, 11);
    const { ground, coins } = buildLevel(this);
    const player = this.physics.add.sprite(100, 250, "hero").setName("player");
    player.setCollideWorldBounds(true);
    this.physics.add.collider(player, ground);
    this.physics.add.overlap(player, coins, (_player, coin) => {
      /** @type {Phaser.GameObjects.Sprite} */ (coin).destroy();
      this.registry.inc("coins", 1);
      camera.addTrauma(0.5);
    });

    const keyboard = /** @type {Phaser.Input.Keyboard.KeyboardPlugin} */ (this.input.keyboard);
    const keys = keyboard.createCursorKeys();
    onUpdate(this, () => {
      player.setVelocityX(110 * (Number(keys.right.isDown) - Number(keys.left.isDown)));
      if (keys.up.isDown && player.body.blocked.down) player.setVelocityY(-330);
    });

    camera.setBounds(LEVEL);
    fitScene(this, camera, DESIGN, "integer");
    follow(this, camera, player);
    this.scene.launch("hud");
  }
}

class Hud extends Phaser.Scene {
  create() {
    fitHud(this, camera);
    this.add.rectangle(4, 4, 66, 4, 0xffffff).setOrigin(0);
    const bar = this.add.rectangle(4, 4, 6, 4, 0xff7eb6).setOrigin(0);
    onUpdate(this, () => (bar.scaleX = this.registry.get("coins") ?? 0));
  }
}

export const game = new Phaser.Game({
  backgroundColor: "#1d2b45",
  pixelArt: true,
  scale: { mode: Phaser.Scale.RESIZE },
  physics: {
    default: "arcade",
    arcade: { ...LEVEL, gravity: { x: 0, y: 700 }, fixedStep: false },
  },
  scene: [new Play("play"), new Hud("hud")],
});
