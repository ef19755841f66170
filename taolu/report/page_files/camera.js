// An orbiting camera, and the vector arithmetic that drawing needs.

const plus = (a, b, times = 1) => a.map((value, axis) => value + times * b[axis]);
const minus = (a, b) => plus(a, b, -1);
const between = (a, b, share) => plus(a, minus(b, a), share);
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
const unit = (a) => plus([0, 0, 0], a, 1 / (Math.hypot(...a) || 1));
const onFloor = ([x, , z]) => [x, 0, z];

const CAMERA_DISTANCE = 7;
const VIEW_HEIGHT = 2.3;

/** At a yaw and pitch of 0 it looks along -Z. */
const camera = {
  yaw: 0,
  pitch: 0,
  zoom: 1,

  orbit(yaw, pitch) {
    this.yaw += yaw;
    this.pitch = clamp(this.pitch + pitch, -0.05, Math.PI / 2);
  },

  magnify(factor) {
    this.zoom = clamp(this.zoom * factor, 0.3, 3);
  },

  /** `project` gives a point's place on the canvas, its depth, and the pixels to a metre there. */
  lens(target, width, height) {
    const level = Math.cos(this.pitch);
    const toViewer = [Math.sin(this.yaw) * level, Math.sin(this.pitch), Math.cos(this.yaw) * level];
    const right = [Math.cos(this.yaw), 0, -Math.sin(this.yaw)];
    const up = cross(toViewer, right);
    const focal = (CAMERA_DISTANCE * this.zoom * Math.min(height, width)) / VIEW_HEIGHT;
    const project = (point) => {
      const offset = minus(point, target);
      const depth = Math.max(0.5, CAMERA_DISTANCE - dot(offset, toViewer));
      const scale = focal / depth;
      return { x: width / 2 + dot(offset, right) * scale, y: height / 2 - dot(offset, up) * scale, depth, scale };
    };
    return { project, toViewer };
  },
};
