# The shapes that styles have in common, and how to spot them. Cues are loose on purpose: a poor horse stance
# is still a horse stance. Each style's pack names its own variants and brings the rules.
origin: model-labelled

stance:
  horse_stance:
    name: Horse stance
    shared: true
    has_key_pose: [{to: legs.horse_half, lead_arm: arm.waist, other_arm: arm.waist, hold: 1.4}]
    limb: legs
    sided: false
    min_seconds: 0.6
    culminates_in: knee_bend
    held_within: 14
    spotted_by:
      - &still_hips {to: hip_speed, max: 0.45}
      - &still_foot {to: foot_speed, max: 0.55}
      - &still_other_foot {to: other_foot_speed, max: 0.55}
      - &foot_down {to: foot_height, max: 0.25}
      - &other_foot_down {to: other_foot_height, max: 0.25}
      - &upright {to: trunk_angle, min: 45}
      - {to: hip_height, min: 0.38, max: 1}
      - {to: stride, min: 1.05}
      - {to: stride_bearing, min: 68, max: 112}
      - {to: knee_bend, min: 24}
      - {to: other_knee_bend, min: 24}
      - {to: extra_shin_angle, min: -17, max: 17}
      - {to: weight_share, min: 27, max: 73}
  bow_stance:
    name: Bow stance
    shared: true
    has_key_pose: [{to: legs.bow_high, lead_arm: arm.waist, other_arm: arm.waist, hold: 1.4}]
    limb: legs
    min_seconds: 0.25
    culminates_in: knee_bend
    held_within: 14
    spotted_by:
      - *still_hips
      - *still_foot
      - *still_other_foot
      - *foot_down
      - *other_foot_down
      - *upright
      - &off_the_floor {to: hip_height, min: 0.38}
      - {to: stride, min: 1.25}
      - {to: stride_bearing, min: -25, max: 78}
      - {to: knee_bend, min: 18}
      - {to: extra_shin_angle, min: 14}
      - {to: extra_knee_bend, min: 8}
      - {to: weight_share, min: 36}
  back_stance:
    name: Back stance
    shared: true
    has_key_pose: [{to: legs.back, lead_arm: arm.waist, other_arm: arm.waist, hold: 1.4}]
    limb: legs
    min_seconds: 0.3
    culminates_in: other_knee_bend
    held_within: 14
    spotted_by:
      - *still_hips
      - *still_foot
      - *still_other_foot
      - *foot_down
      - *other_foot_down
      - *upright
      - *off_the_floor
      - {to: stride, min: 1.15}
      - {to: stride_bearing, min: -25, max: 72}
      - {to: other_knee_bend, min: 32}
      - {to: extra_knee_bend, max: -6}
      - {to: weight_share, max: 54}
  empty_stance:
    name: Empty stance
    shared: true
    has_key_pose: [{to: legs.empty_toe, lead_arm: arm.waist, other_arm: arm.waist, hold: 1.4}]
    limb: legs
    min_seconds: 0.35
    culminates_in: other_knee_bend
    held_within: 14
    spotted_by:
      - *still_hips
      - *still_foot
      - *still_other_foot
      - *foot_down
      - *other_foot_down
      - *upright
      - *off_the_floor
      - {to: stride, min: 0.55, max: 1.15}
      - {to: stride_bearing, min: -35, max: 60}
      - {to: other_knee_bend, min: 36}
      - {to: weight_share, max: 42}
  crouch_stance:
    name: Crouch stance
    shared: true
    has_key_pose: [{to: legs.crouch, lead_arm: arm.waist, other_arm: arm.waist, hold: 1.4}]
    limb: legs
    min_seconds: 0.25
    culminates_in: other_knee_bend
    held_within: 14
    spotted_by:
      - *still_hips
      - *still_foot
      - *still_other_foot
      - *foot_down
      - *other_foot_down
      - {to: trunk_angle, min: 25}
      - {to: stride, min: 1.4}
      - {to: stride_bearing, min: 45, max: 125}
      - {to: other_knee_bend, min: 95}
      - {to: extra_knee_bend, max: -50}
      - {to: hip_height, min: 0.17}
  crossed_stance:
    name: Crossed stance
    shared: true
    has_key_pose: [{to: legs.crossed, lead_arm: arm.waist, other_arm: arm.waist, hold: 1.4}]
    limb: legs
    min_seconds: 0.3
    culminates_in: other_knee_bend
    held_within: 14
    spotted_by:
      - *still_hips
      - *still_foot
      - *still_other_foot
      - *foot_down
      - {to: other_foot_height, max: 0.3}
      - *upright
      - {to: hip_height, min: 0.25}
      - {to: stride_aside, max: -0.1}
      - {to: stride_ahead, min: 0}
      - {to: knee_bend, min: 70}
      - {to: other_knee_bend, min: 70}
  raised_knee_stance:
    name: Raised-knee stance
    shared: true
    has_key_pose: [{to: legs.knee_up, lead_arm: arm.waist, other_arm: arm.waist, hold: 1.4}]
    limb: legs
    min_seconds: 0.6
    spotted_by:
      - *still_hips
      - *still_foot
      - *still_other_foot
      - *other_foot_down
      - *upright
      - {to: foot_height, min: 0.3}
      - {to: thigh_angle, max: 40}
      - {to: knee_bend, min: 65}
      - {to: other_knee_bend, max: 55}

kick:
  front_kick:
    name: Front kick
    native: 前踢
    shared: true
    has_key_pose:
      - {to: legs.chamber, lead_arm: arm.guard, other_arm: arm.guard, move: 0.3}
      - {to: legs.kick_front, move: 0.2, hold: 0.1, chain: 0}
      - {to: legs.chamber, move: 0.25, phase: recovery}
    limb: leg
    lookback: 0.5
    culminates_in: leg_reach
    spotted_by:
      - &leg_up {to: leg_angle, max: 42}
      - &leg_out {to: knee_bend, max: 55}
      - *other_foot_down
      - &standing {to: hip_height, min: 0.78}
      - {to: trunk_angle, min: 40}
      - {to: foot_ahead, min: 0.2}
      - {to: leg_from_hip_line, min: 56, max: 125}
      - &chambered {to: knee_bend, at: before, min: 55}
      - &from_below {to: leg_angle, at: before, min: 50}
      - &swung {to: foot_speed, at: before, min: 2}
  side_kick:
    name: Side kick
    native: 侧踢
    aliases: [roundhouse kick]
    shared: true
    has_key_pose:
      - {to: legs.chamber, lead_arm: arm.guard, other_arm: arm.guard, move: 0.3}
      - {to: legs.kick_side, move: 0.2, hold: 0.1, chain: 0}
      - {to: legs.chamber, move: 0.25, phase: recovery}
    limb: leg
    lookback: 0.7
    culminates_in: leg_reach
    spotted_by:
      - *leg_up
      - *leg_out
      - *other_foot_down
      - *standing
      - {to: trunk_angle, min: 5}
      - {to: leg_from_hip_line, max: 56}
      - {to: hip_tilt, min: 17}
      - *chambered
      - *from_below
      - *swung

punch:
  straight_punch:
    name: Straight punch
    native: 直拳
    aliases: [punch]
    shared: true
    has_key_pose:
      - {to: legs.apart, lead_arm: arm.waist, other_arm: arm.waist, hold: 0.2}
      - {to: legs.apart, lead_arm: arm.punch, move: 0.22, hold: 0.6, chain: 0}
    limb: arm
    lookback: 0.5
    culminates_in: arm_reach
    spotted_by:
      - {to: arm_angle, min: -24, max: 22}
      - {to: elbow_bend, max: 58}
      - {to: extra_reach, min: 0.14, may_guess: true}
      - {to: wrist_ahead, min: 0}
      - {to: wrist_speed, max: 3.2}
      - *upright
      - {to: arm_reach, at: before, max: 0.44}
      - {to: level_reach, at: before, max: 0.34}
      - {to: wrist_speed, at: before, min: 1.6}

block:
  rising_block:
    name: Rising block
    shared: true
    has_key_pose:
      - {to: legs.apart, lead_arm: arm.waist, other_arm: arm.waist, hold: 0.2}
      - {to: legs.apart, lead_arm: arm.rising_block, move: 0.25, hold: 0.6, chain: 0}
    limb: arm
    min_seconds: 0.2
    lookback: 0.8
    spotted_by:
      - &arrived {to: wrist_speed, max: 0.9}
      - *upright
      - {to: wrist_height, min: 0.17}
      - {to: extra_wrist_height, min: 0.15, may_guess: true}
      - {to: upper_arm_angle, max: 8}
      - {to: elbow_bend, min: 10, max: 125}
      - {to: wrist_inside_elbow, min: -0.12}
      - {to: wrist_height, at: before, max: 0}
      - &driven {to: wrist_speed, at: before, min: 1.3}
  low_block:
    name: Low block
    shared: true
    has_key_pose:
      - {to: legs.apart, lead_arm: arm.across_chest, other_arm: arm.waist, hold: 0.2}
      - {to: legs.apart, lead_arm: arm.low_block, move: 0.25, hold: 0.6, chain: 0}
    limb: arm
    min_seconds: 0.16
    lookback: 0.8
    spotted_by:
      - *arrived
      - *upright
      - {to: arm_angle, min: 28, max: 68}
      - {to: elbow_bend, max: 68}
      - {to: extra_reach, min: 0.06, may_guess: true}
      - {to: extra_wrist_height, max: 0.12, may_guess: true}
      - {to: wrist_height, at: before, min: -0.22}
      - {to: elbow_bend, at: before, min: 80}
      - *driven
  middle_block:
    name: Middle block
    shared: true
    has_key_pose:
      - {to: legs.apart, lead_arm: arm.waist, other_arm: arm.waist, hold: 0.2}
      - {to: legs.apart, lead_arm: arm.middle_block, move: 0.25, hold: 0.6, chain: 0}
    limb: arm
    min_seconds: 0.24
    lookback: 0.8
    spotted_by:
      - *arrived
      - *upright
      - {to: forearm_angle, min: -75, max: -18}
      - {to: upper_arm_angle, min: 15, max: 72}
      - {to: wrist_height, min: -0.24, max: 0.2}
      - {to: level_reach, min: 0.26}
      - {to: extra_wrist_height, min: 0.08, may_guess: true}
      - {to: extra_reach, min: 0.04, may_guess: true}
      - {to: forearm_angle, at: before, min: -10}
      - {to: wrist_speed, at: before, min: 1}

rule:
  horse.knees_out:
    name: Knees do not cave in
    judges: horse_stance
    constrains: knee_inside_ankle
    side: both
    max: 16
    too_high: Press the {lead} knee out over its foot.
    basis: source-words
    remark: its words on caving knees, which we apply to every style
    documented_in: iwuf_2024
  bow.rear_heel_down:
    name: Rear sole on the floor
    judges: bow_stance
    constrains: other_heel_lift
    max: 3
    too_high: Keep the {other} heel on the floor.
    basis: source-words
    remark: its words on the rear sole, which we apply to every style
    documented_in: iwuf_2024
