origin: model-labelled

strike:
  baguazhang.tui_zhang:
    name: Pushing palm
    native: 推掌
    romanised: tui zhang
    aliases: [palm strike, t'ui chang]
    description: The waist winds up with the palm drawn in by the other elbow, then unwinds on a step and drives the heel of the palm out at chest height.
    belongs_to: baguazhang
    limb: body
    has_key_pose:
      - {to: baguazhang.legs.closed, lead_arm: baguazhang.arm.coiled, other_arm: baguazhang.arm.push, hips_turn: -20, twist: -15, look: -10, move: 0.8}
      - {to: baguazhang.legs.sitting, lead_arm: baguazhang.arm.push, other_arm: arm.press_by_hip, stays: other, move: 0.45, hold: 0.6}
    performed_in_stance: baguazhang.tangni_bu
    initiates_with: waist_rotation
    generates_force_through:
      - {to: hip_rotation, wind: 30}
      - {to: waist_rotation, wind: 45}
      - baguazhang.body_spiral
      - {to: shoulder_extension, tie: 5}
      - arm_projection
    embodies_principle:
      - {to: baguazhang.twisting, checked: false}
      - whole_body_power
      - sunk_elbows
      - curve_in_straight
      - {to: upright_body, min: 68}
    strikes_with: palm
    targets: chest
    applies_in_context: close_range
    serves_tactic: [unbalance, baguazhang.strike_the_slant]
    is_prerequisite_for: [baguazhang.zhuang_zhang, baguazhang.ta_zhang, baguazhang.huishen_zhang]
    transitions_to: baguazhang.chuan_zhang
    documented_in: [baguazhang.wushu_dictionary, baguazhang.kg_cmgan]
  baguazhang.chuan_zhang:
    name: Piercing palm
    native: 穿掌
    romanised: chuan zhang
    aliases: [threading palm, ch'uan chang]
    description: The rear hand slides out under the front forearm, palm up, to the height of the eyes, as the front hand draws back to its elbow.
    belongs_to: baguazhang
    limb: body
    has_key_pose:
      - {to: baguazhang.legs.sitting, lead_arm: baguazhang.arm.under_elbow, other_arm: baguazhang.arm.pierce, opposite: true, move: 0.9}
      - {to: baguazhang.legs.sitting, lead_arm: baguazhang.arm.pierce, other_arm: baguazhang.arm.under_elbow, stays: other, move: 0.65, hold: 0.5}
    performed_in_stance: baguazhang.tangni_bu
    generates_force_through: [waist_rotation, {to: arm_projection, checked: false}]
    maintains_alignment_between: [{to: hand, partner: toes, along: stride_front, within: 0.2}]
    embodies_principle: [baguazhang.roll_drill, guard_while_striking, curve_in_straight]
    strikes_with: fingers
    targets: [eyes, throat]
    applies_in_context: against_high_strike
    serves_tactic: [intercept, baguazhang.strike_the_slant]
    counters: [straight_punch, baguazhang.tui_zhang]
    is_prerequisite_for:
      - baguazhang.baishe_tuxin
      - baguazhang.jiugong_bu
      - baguazhang.beishen_zhang
      - baguazhang.zhuanshen_zhang
      - baguazhang.damang_fanshen
    transitions_to: [baguazhang.ta_zhang, baguazhang.pi_zhang]
  baguazhang.pi_zhang:
    name: Chopping palm
    native: 劈掌
    romanised: pi zhang
    aliases: [splitting palm, p'i chang]
    description: The arm circles up over the head and cuts down with the edge of the hand as the body sinks.
    belongs_to: baguazhang
    limb: body
    has_key_pose:
      - {to: baguazhang.legs.closed, lead_arm: baguazhang.arm.to_heaven, other_arm: baguazhang.arm.under_elbow, hips_turn: 5, twist: 20, look: -25, move: 0.8}
      - {to: baguazhang.legs.sitting, lead_arm: baguazhang.arm.push, other_arm: baguazhang.arm.at_shoulder, lead_hand: flat, height: 0.82, ahead: 0.75, swing: true, stays: other, move: 0.45, hold: 0.6}
    generates_force_through: [waist_rotation, arm_swing]
    embodies_principle: [waist_leads, {to: curve_in_straight, checked: false}, {to: upright_body, min: 66}]
    strikes_with: edge_of_hand
    targets: [neck, shoulder]
    applies_in_context: against_body_strike
    serves_tactic: open_guard
    counters: baguazhang.liao_zhang
    is_prerequisite_for: baguazhang.fanshen_zhang
    transitions_to: baguazhang.liao_zhang
  baguazhang.liao_zhang:
    name: Lifting palm
    native: 撩掌
    romanised: liao zhang
    aliases: [upward-swinging palm, 撩阴掌]
    description: The arm swings forward and up from behind the hip, palm leading, to the height of the belly.
    belongs_to: baguazhang
    limb: body
    has_key_pose:
      - {to: baguazhang.legs.closed, lead_arm: baguazhang.arm.trailing, other_arm: baguazhang.arm.wrap, hips_turn: 10, twist: 30, look: -40, move: 0.8}
      - {to: legs.bow_high, lead_arm: baguazhang.arm.lift, other_arm: baguazhang.arm.at_shoulder, aside: 0.2, twist: -25, look: 35, lean: 8, swing: true, stays: other, move: 0.45, hold: 0.6}
    initiates_with: stepping
    generates_force_through: [waist_rotation, arm_swing]
    embodies_principle: [waist_leads, relaxation]
    strikes_with: palm
    targets: groin
    applies_in_context: close_range
    serves_tactic: attack_low
    transitions_to: baguazhang.pi_zhang
  baguazhang.xue_zhang:
    name: Slicing palm
    native: 削掌
    romanised: xue zhang
    aliases: [paring palm]
    description: From the far shoulder, the edge of the hand cuts level and outward at the height of the neck, palm down.
    belongs_to: baguazhang
    limb: body
    has_key_pose:
      - {to: baguazhang.legs.closed, lead_arm: baguazhang.arm.wrap, other_arm: baguazhang.arm.hidden, twist: -35, hips_turn: -10, look: 40, move: 0.8}
      - {to: baguazhang.legs.half_horse, lead_arm: baguazhang.arm.slice, other_arm: arm.press_by_hip, twist: 10, swing: true, stays: other, move: 0.45, hold: 0.6}
    performed_in_stance: baguazhang.ban_ma_bu
    initiates_with: waist_rotation
    embodies_principle: [waist_leads, {to: upright_body, min: 68}]
    strikes_with: edge_of_hand
    targets: neck
    applies_in_context: arms_in_contact
    serves_tactic: [baguazhang.strike_the_slant, take_down]
    transitions_to: baguazhang.ding_zhou
  baguazhang.zhuang_zhang:
    name: Crashing palms
    native: 撞掌
    romanised: zhuang zhang
    aliases: [ramming palms]
    description: Both palms are drawn to the ribs and driven out together by a step, with the whole body behind them.
    belongs_to: baguazhang
    limb: body
    has_key_pose:
      - {to: baguazhang.legs.closed, lead_arm: baguazhang.arm.ribs, other_arm: baguazhang.arm.ribs, move: 0.8}
      - {to: legs.bow_high, lead_arm: baguazhang.arm.crash, other_arm: baguazhang.arm.crash, aside: 0.22, twist: 10, stays: other, move: 0.45, hold: 0.6}
    initiates_with: stepping
    generates_force_through: [weight_shift, arm_projection]
    maintains_alignment_between: [{to: knee, partner: foot, within: 0.2}]
    embodies_principle:
      - whole_body_power
      - issuing_power
      - {to: curve_in_straight, side: both}
      - {to: upright_body, min: 68}
    strikes_with: palm
    targets: chest
    applies_in_context: close_range
    serves_tactic: unbalance
    transitions_to: baguazhang.huaizhong_baoyue
  baguazhang.ye_zhang:
    name: Tucking palm
    native: 掖掌
    romanised: ye zhang
    aliases: [tucking-in palm]
    description: The body sinks, and the heel of the palm is driven out low from beside the ribs, fingers down, while the other arm wards above.
    belongs_to: baguazhang
    limb: body
    has_key_pose:
      - {to: baguazhang.legs.closed, lead_arm: baguazhang.arm.ribs, other_arm: baguazhang.arm.at_shoulder, twist: -20, look: 40, move: 0.8}
      - {to: baguazhang.legs.half_horse, lead_arm: baguazhang.arm.brace, other_arm: baguazhang.arm.spear_butt, twist: 15, stays: other, move: 0.45, hold: 0.6}
    performed_in_stance: baguazhang.ban_ma_bu
    initiates_with: stepping
    embodies_principle: [baguazhang.roll_drill, guard_while_striking, curve_in_straight]
    strikes_with: palm
    targets: [abdomen, ribs]
    applies_in_context: against_high_strike
    serves_tactic: attack_low
    counters: baguazhang.pi_zhang
    transitions_to: baguazhang.yedi_canghua
  baguazhang.ding_zhou:
    name: Thrusting elbow
    native: 顶肘
    romanised: ding zhou
    aliases: [butting elbow, 頂肘]
    description: The arm folds level, and a step sideways drives the point of the elbow out, with the other palm behind the fist.
    belongs_to: baguazhang
    limb: body
    has_key_pose:
      - {to: baguazhang.legs.closed, lead_arm: baguazhang.arm.hidden, other_arm: baguazhang.arm.wrap, twist: -35, hips_turn: -10, look: 50, move: 0.8}
      - {to: baguazhang.legs.half_horse, lead_arm: baguazhang.arm.elbow, other_arm: baguazhang.arm.at_shoulder, stays: other, move: 0.45, hold: 0.6}
    performed_in_stance: baguazhang.ban_ma_bu
    embodies_principle: [whole_body_power, issuing_power, {to: upright_body, min: 68}]
    strikes_with: elbow
    targets: [ribs, chest]
    applies_in_context: [close_range, against_clinch]
    serves_tactic: enter
    transitions_to: baguazhang.xue_zhang
    documented_in: baguazhang.old_palms_lesson
  baguazhang.ta_zhang:
    name: Collapsing palm
    native: 塌掌
    romanised: ta zhang
    aliases: [sinking palm]
    description: The fingers touch first; then the wrist drops and the heel of the palm strikes forward and down.
    belongs_to: baguazhang
    generates_force_through: [waist_rotation, sinking, wrist_snap]
    embodies_principle: issuing_power
    strikes_with: palm
    targets: [chest, abdomen]
    applies_in_context: close_range
    serves_tactic: unbalance
    transitions_to: baguazhang.chuan_zhang
  baguazhang.gai_zhang:
    name: Covering palm
    native: 盖掌
    romanised: gai zhang
    aliases: [capping palm, 蓋掌]
    description: The palm comes over the head in an arc and presses down on the face or on the guard.
    belongs_to: baguazhang
    embodies_principle: baguazhang.roll_drill
    strikes_with: palm
    targets: [face, arm]
    applies_in_context: close_range
    serves_tactic: [trap, open_guard]
    counters: baguazhang.chuan_zhang
    transitions_to: baguazhang.chuan_zhang

block:
  baguazhang.tiao_zhang:
    name: Flicking palm
    native: 挑掌
    romanised: tiao zhang
    aliases: [rising palm]
    description: The wrist sinks and the fingers flick upward, lifting an arm from below.
    belongs_to: baguazhang
    embodies_principle: sunk_elbows
    strikes_with: forearm
    targets: arm
    applies_in_context: against_high_strike
    serves_tactic: [deflect, open_guard]
    counters: straight_punch
    transitions_to: baguazhang.tui_zhang
  baguazhang.tuo_zhang:
    name: Upholding palm
    native: 托掌
    romanised: tuo zhang
    aliases: [supporting palm]
    description: The upturned palm lifts from under an elbow or the jaw.
    belongs_to: baguazhang
    embodies_principle: sunk_elbows
    strikes_with: palm
    targets: [elbow, jaw]
    applies_in_context: arms_in_contact
    serves_tactic: [seize, unbalance]
    counters: baguazhang.pi_zhang
    transitions_to: baguazhang.ye_zhang
    documented_in: baguazhang.wushu_dictionary
  baguazhang.jie_zhang:
    name: Intercepting palm
    native: 截掌
    romanised: jie zhang
    aliases: [cutting-off palm]
    description: The edge of the hand cuts across an arm before its blow has opened out.
    belongs_to: baguazhang
    embodies_principle: centreline
    strikes_with: edge_of_hand
    targets: forearm
    applies_in_context: against_body_strike
    serves_tactic: intercept
    counters: [straight_punch, baguazhang.liao_zhang]
    transitions_to: baguazhang.chuan_zhang
    documented_in: baguazhang.wushu_dictionary
  baguazhang.yan_zhou:
    name: Covering elbow
    native: 掩肘
    romanised: yan zhou
    aliases: [wrapping elbow]
    description: On a hook step the upright forearm rolls in across the chest.
    belongs_to: baguazhang
    performed_in_stance: baguazhang.kou_bu
    embodies_principle: [baguazhang.roll_drill, centreline]
    strikes_with: forearm
    applies_in_context: against_body_strike
    serves_tactic: deflect
    counters: [straight_punch, baguazhang.tui_zhang]
    transitions_to: baguazhang.ye_zhang

hold:
  baguazhang.dai_zhang:
    name: Leading palm
    native: 带掌
    romanised: dai zhang
    aliases: [dragging palm, 帶掌]
    description: The hand takes an arm and draws it on past the body with a turn of the waist.
    belongs_to: baguazhang
    initiates_with: waist_rotation
    embodies_principle: soft_overcomes_hard
    targets: wrist
    applies_in_context: against_push
    serves_tactic: [yield_and_lead, unbalance]
    counters: baguazhang.zhuang_zhang
    transitions_to: baguazhang.xue_zhang
    documented_in: baguazhang.wushu_dictionary
