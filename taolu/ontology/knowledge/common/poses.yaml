# Stances and arm positions that key poses are composed from, with the left side leading.
origin: model-labelled

leg_pose:
  legs.apart: {name: "Standing, feet a hip's width apart", aside: 0.26}
  legs.together: {name: Feet together, aside: 0.13}
  legs.soft: {name: "Feet a shoulder's width apart, knees soft", aside: 0.38, height: 0.98, knee_out: 5, other_knee_out: 5}
  legs.horse_high: {name: High horse stance, aside: 0.86, toes: 10, other_toes: 10, knee_out: 25, other_knee_out: 25, height: 0.8, hips_ahead: -0.09, lean: 6}
  legs.horse_half: {name: Horse stance at half height, aside: 0.96, toes: 12, other_toes: 12, knee_out: 25, other_knee_out: 25, height: 0.72, hips_ahead: -0.12, lean: 8}
  legs.horse_low: {name: "Horse stance, thighs level", aside: 0.99, toes: 12, other_toes: 12, knee_out: 25, other_knee_out: 25, height: 0.58, hips_ahead: -0.18, lean: 8}
  legs.bow_high: {name: High bow stance, ahead: 0.99, aside: 0.34, other_toes: 35, share: 0.61, height: 0.82, hips_turn: -10}
  legs.bow_half: {name: Bow stance at half height, ahead: 1.11, aside: 0.34, other_toes: 35, share: 0.65, height: 0.75, hips_turn: -10}
  legs.bow_low: {name: "Bow stance, front thigh level", ahead: 1.35, aside: 0.2, other_toes: 40, share: 0.65, height: 0.58, hips_turn: -10}
  legs.back: {name: Back stance, ahead: 0.9, aside: 0.12, other_toes: 65, share: 0.24, height: 0.82, hips_turn: -30}
  legs.sit_back: {name: "Sitting back from a bow stance, front toes up", ahead: 0.8, aside: 0.3, other_toes: 40, heel: -25, share: 0.2, height: 0.84, hips_turn: -15}
  legs.empty_toe: {name: "Empty stance, on the front toes", ahead: 0.46, aside: 0.12, other_toes: 45, heel: 30, share: 0.02, height: 0.86, hips_turn: -15}
  legs.empty_heel: {name: "Empty stance, on the front heel", ahead: 0.56, aside: 0.12, other_toes: 45, heel: -25, share: 0.05, height: 0.85, hips_turn: -20}
  legs.empty_low: {name: "Empty stance, supporting thigh level", ahead: 0.6, aside: 0.12, other_toes: 65, heel: 45, share: -0.4, height: 0.4, hips_turn: -30}
  legs.toe_beside: {name: Toe beside the supporting foot, ahead: 0.04, aside: 0.17, other_toes: 20, heel: 45, share: 0.15, hips_ahead: -0.04, height: 0.88}
  legs.toe_beside_low: {name: "Toe beside the supporting foot, in a half squat", aside: 0.17, heel: 50, share: 0.3, hips_ahead: -0.18, height: 0.67, lean: 15}
  legs.crouch: {name: Crouch stance, aside: 1.145, other_toes: 35, share: 0.06, hips_ahead: -0.16, height: 0.29, lean: 25}
  legs.crossed: {name: "Crossed stance, sitting", ahead: 0.36, aside: -0.24, toes: 45, knee_out: -55, other_toes: -10, other_heel: 55, share: 0.2, hips_aside: -0.04, hips_ahead: -0.05, height: 0.36, lean: 10}
  legs.crossed_high: {name: "Crossed stance, half sitting", ahead: 0.48, aside: -0.22, toes: 50, knee_out: -20, other_heel: 45, share: 0.55, height: 0.78, hips_turn: 15}
  legs.knee_up: {name: Knee raised above the waist, ahead: 0.24, aside: 0.07, lift: 0.75, heel: 60, knee_out: 25, share: 0, hips_aside: 0.05}
  legs.chamber: {name: Knee folded for a kick, ahead: 0.3, aside: 0.18, lift: 0.54, heel: 40, share: 0, hips_aside: 0.05}
  legs.kick_front: {name: "Leg out to the front, level", ahead: 1.2, aside: 0.18, lift: 1.08, heel: 40, share: 0, hips_aside: 0.05}
  legs.kick_low: {name: "Leg out to the front, at knee height", ahead: 1.0, aside: 0.18, lift: 0.4, heel: -15, share: 0, hips_aside: 0.05, height: 1}
  legs.kick_side: {name: "Leg out to the side, level", ahead: 0.12, aside: 1.45, lift: 1.08, roll: 85, share: 0, hips_aside: 0.05, lean_aside: -38}

arm_pose:
  arm.hanging: {name: Hanging, out: 0.1, up: -0.97, forward: 0.1}
  arm.waist: {name: Fist at the waist, out: 0, up: -0.58, forward: 0.05, elbow_out: 0.1, hand: fist}
  arm.punch: {name: Straight punch at shoulder height, out: -0.2, up: -0.08, forward: 1, elbow_out: 0, hand: fist}
  arm.soft_punch: {name: Punch with a soft elbow, out: -0.15, up: -0.2, forward: 0.93, elbow_out: 0, hand: fist}
  arm.side_punch: {name: Straight out to the side, out: 1, up: 0, forward: 0.12, elbow_out: 0, hand: fist}
  arm.push: {name: Standing palm in front with a soft elbow, out: -0.12, up: -0.08, forward: 0.9, elbow_out: 0.1, hand: palm}
  arm.press_by_hip: {name: Palm pressing down beside the hip, out: 0.22, up: -0.85, forward: 0.28, elbow_out: 0.5, hand: palm}
  arm.before_belly: {name: Hand before the belly, out: -0.25, up: -0.7, forward: 0.38, elbow_out: 0.5}
  arm.before_chest: {name: Rounded forearm before the chest, out: -0.3, up: -0.15, forward: 0.6, elbow_out: 1.2}
  arm.across_chest: {name: Hand at the other shoulder, out: -0.45, up: -0.05, forward: 0.25, hand: fist}
  arm.by_ear: {name: Hand beside the ear, out: 0.1, up: 0.2, forward: 0.25, elbow_out: 0.6, hand: palm}
  arm.guard: {name: Fist before the chin, out: -0.15, up: 0.08, forward: 0.42, elbow_out: 0, hand: fist}
  arm.rising_block: {name: Forearm above the forehead, out: -0.35, up: 0.66, forward: 0.35, elbow_out: 2.5, hand: fist}
  arm.middle_block: {name: Forearm upright before the shoulder, out: 0, up: -0.02, forward: 0.72, elbow_out: -0.1, hand: fist}
  arm.low_block: {name: Arm down over the knee, out: -0.05, up: -0.72, forward: 0.68, hand: fist}
  arm.overhead: {name: Straight up, out: 0, up: 1, forward: 0.1, elbow_out: 1}
  arm.hook_behind: {name: "Straight behind, hand hooked", out: 0.45, up: -0.3, forward: -0.85, elbow_out: 0, hand: hook}
