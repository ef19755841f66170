origin: model-labelled

arm_pose:
  karate.arm.far_ear: {name: Open hand at the other ear, out: -0.48, up: 0.08, forward: 0.3, elbow_out: 0.6, hand: flat}
  karate.arm.pointing: {name: Open hand reaching low in front, out: -0.2, up: -0.42, forward: 0.76, elbow_out: 0.2, hand: flat}
  karate.arm.knife_hand: {name: Knife hand before the shoulder, out: 0.26, up: -0.16, forward: 0.68, elbow_out: 0, hand: flat}
  karate.arm.plexus: {name: Open hand at the solar plexus, out: -0.22, up: -0.47, forward: 0.27, elbow_out: 0.3, hand: flat}
  karate.arm.at_elbow: {name: Fist against the other elbow, out: -0.55, up: -0.42, forward: 0.4, elbow_out: 0.4, hand: fist}
  karate.arm.gripping: {name: Hand reaching to head height, out: -0.12, up: 0.2, forward: 0.88, elbow_out: 0.2, hand: flat}
  karate.arm.pulled_down: {name: Fist pulled down beside the knee, out: -0.05, up: -0.72, forward: 0.52, elbow_out: 0.4, hand: fist}
  karate.arm.elbow: {name: 'Arm folded level, elbow forward', out: -0.3, up: -0.02, forward: 0.18, elbow_out: 10, hand: fist}
  karate.arm.elbow_up: {name: 'Fist beside the ear, elbow forward', out: 0, up: 0.3, forward: 0.02, elbow_out: 0, hand: fist}
  karate.arm.back_fist: {name: Fist flung out at head height, out: 0.7, up: 0.22, forward: 0.62, elbow_out: 0.3, hand: fist}
