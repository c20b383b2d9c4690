// Arrows run and jump, and space shakes. Phaser moves and draws; Jib is the camera.
import * as Phaser from "phaser";
import { Camera } from "jib2d";
import { follow } from "jib2d/phaser";

const LEVEL = { x: 0, y: 0, width: 3200, height: 720 };
export const camera = new Camera({ width: 640, height: 480 }, "platformer");

/** @this {Phaser.Scene} */
function create() {
  const ledges = this.physics.add.staticGroup();
  ledges.add(this.add.rectangle(1600, 700, 3200, 40, 0x387a50));
  for (let x = 400; x < LEVEL.width; x += 260)
    ledges.add(this.add.rectangle(x, 590 - ((x / 260) % 3) * 60, 140, 20, 0x8a6642));

  const player = this.add.rectangle(200, 660, 24, 32, 0xffd23f).setName("player");
  const body = /** @type {Phaser.Physics.Arcade.Body} */ (this.physics.add.existing(player).body);
  body.setCollideWorldBounds(true);
  this.physics.add.collider(player, ledges);

  const keyboard = /** @type {Phaser.Input.Keyboard.KeyboardPlugin} */ (this.input.keyboard);
  const keys = keyboard.createCursorKeys();
  keys.space.on("down", () => camera.addTrauma(0.7));
  this.events.on("update", () => {
    body.setVelocityX(280 * (Number(keys.right.isDown) - Number(keys.left.isDown)));
    if (keys.up.isDown && body.blocked.down) body.setVelocityY(-720);
  });

  camera.setBounds(LEVEL);
  follow(this, camera, () => ({ position: player, size: player, grounded: body.blocked.down }));
}

export const game = new Phaser.Game({
  width: 640,
  height: 480,
  backgroundColor: "#1d2b45",
  physics: {
    default: "arcade",
    arcade: { ...LEVEL, gravity: { x: 0, y: 1500 }, fixedStep: false },
  },
  scene: { create },
});
