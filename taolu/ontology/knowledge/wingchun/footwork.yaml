# The stances are close to plain standing, so they are told by their feet and must be held still.
origin: model-labelled

stance:
  wingchun.yee_jee_kim_yeung_ma:
    name: Goat-clamping stance
    native: 二字钳羊马
    romanised: yee jee kim yeung ma
    aliases: [er zi qian yang ma, yee gee kim yeung ma, yi ji kim yeung ma, character two stance, jing ma, 二字鉗羊馬]
    belongs_to: wingchun
    description: The feet stand a shoulder's width apart with the toes turned in. The knees bend and draw toward each other under an upright trunk.
    limb: legs
    sided: false
    min_seconds: 0.8
    spotted_by:
      - {to: hip_speed, max: 0.25}
      - {to: foot_speed, max: 0.35}
      - {to: other_foot_speed, max: 0.35}
      - {to: foot_height, max: 0.2}
      - {to: other_foot_height, max: 0.2}
      - {to: trunk_angle, min: 66}
      - {to: hip_height, min: 0.75}
      - {to: stride, min: 0.65, max: 1.8}
      - {to: stride_bearing, min: 70, max: 110}
      - {to: knee_bend, min: 18}
      - {to: other_knee_bend, min: 18}
      - {to: toe_out, max: -8}
      - {to: wingchun.other_toe_in, min: 8}
    has_key_pose:
      - {to: wingchun.legs.goat, lead_arm: wingchun.arm.back, other_arm: wingchun.arm.back, hold: 1.6}
    embodies_principle: [rooting, {to: upright_body, min: 78}, suspended_head, wingchun.facing]
    applies_in_context: foundation_training
    is_prerequisite_for: [wingchun.juen_ma, wingchun.chin_ma, wingchun.yat_ji_chung_kuen, wingchun.tan_sau, wingchun.bong_sau, wingchun.siu_nim_tau]
    transitions_to: [wingchun.chor_ma, wingchun.chin_ma]
    documented_in: wingchun.stance_theory
  wingchun.chor_ma:
    name: Turned stance
    native: 坐马
    romanised: chor ma
    aliases: [zuo ma, sitting stance, pin san ma, side stance, 侧身马, 坐馬]
    belongs_to: wingchun
    description: From the goat-clamping stance, feet and hips have turned together about 45° to one side.
    limb: legs
    min_seconds: 0.6
    spotted_by:
      - {to: hip_speed, max: 0.25}
      - {to: foot_speed, max: 0.35}
      - {to: other_foot_speed, max: 0.35}
      - {to: foot_height, max: 0.2}
      - {to: other_foot_height, max: 0.2}
      - {to: trunk_angle, min: 66}
      - {to: hip_height, min: 0.75}
      - {to: stride, min: 0.8, max: 1.7}
      - {to: stride_bearing, min: 40, max: 68}
      - {to: other_knee_bend, min: 24}
      - {to: toe_out, min: 20}
      - {to: wingchun.other_toe_in, min: 20}
      - {to: weight_share, max: 60}
    has_key_pose:
      - {to: wingchun.legs.turned, lead_arm: wingchun.arm.lan, other_arm: wingchun.arm.back, hold: 1.6}
    embodies_principle: [{to: upright_body, min: 77}, rooting]
    serves_tactic: [evade, deflect]
    applies_in_context: against_push
    is_prerequisite_for: [wingchun.lan_sau, wingchun.kwan_sau]
    transitions_to: [wingchun.yee_jee_kim_yeung_ma, wingchun.chin_ma]
    documented_in: wingchun.terms
  wingchun.chin_ma:
    name: Forward stance
    native: 前马
    romanised: chin ma
    aliases: [qian ma, advancing stance, ji ng ma, 子午马, 前馬]
    belongs_to: wingchun
    description: One foot is ahead, the rear knee is bent and the hips face the opponent. Lineages differ on how much weight the front foot takes.
    limb: legs
    min_seconds: 0.6
    spotted_by:
      - {to: hip_speed, max: 0.25}
      - {to: foot_speed, max: 0.35}
      - {to: other_foot_speed, max: 0.35}
      - {to: foot_height, max: 0.2}
      - {to: other_foot_height, max: 0.2}
      - {to: trunk_angle, min: 66}
      - {to: hip_height, min: 0.75}
      - {to: stride, min: 0.85, max: 1.9}
      - {to: stride_bearing, min: -15, max: 36}
      - {to: other_knee_bend, min: 26}
      - {to: extra_knee_bend, max: 15}
      - {to: heel_lift, max: 5}
      - {to: other_heel_lift, max: 5}
    has_key_pose:
      - {to: wingchun.legs.forward, lead_arm: wingchun.arm.man, other_arm: wingchun.arm.wu, hold: 1.6}
    embodies_principle: [{to: upright_body, min: 77}, wingchun.facing]
    serves_tactic: enter
    applies_in_context: close_range
    is_prerequisite_for: [wingchun.biu_ma, wingchun.tui_ma, wingchun.jing_geuk]
    transitions_to: [wingchun.biu_ma, wingchun.jing_geuk]
  wingchun.sei_ping_ma:
    name: Pole stance
    native: 四平马
    romanised: sei ping ma
    aliases: [si ping ma, low horse stance, gwan ma, 四平馬]
    belongs_to: wingchun
    description: A wide, low horse stance, which is kept for the long pole.
    variant_of: horse_stance
    spotted_by: [{to: stride, min: 1.5}, {to: toe_out, min: -6}]
    has_key_pose:
      - {to: wingchun.legs.pole, lead_arm: arm.waist, other_arm: arm.waist, hold: 1.4}
    uses_weapon: wingchun.long_pole
    embodies_principle: [rooting, {to: upright_body, min: 70}]
    applies_in_context: foundation_training
    is_prerequisite_for: [wingchun.jin_choi, wingchun.biu_gwan]
    transitions_to: wingchun.diu_ma
  wingchun.diu_ma:
    name: Hanging stance
    native: 吊马
    romanised: diu ma
    aliases: [diao ma, cat stance, ding ma, 吊馬]
    belongs_to: wingchun
    description: With the pole, the body draws back onto the rear leg and the front toes touch lightly.
    uses_weapon: wingchun.long_pole
    embodies_principle: empty_and_full
    serves_tactic: evade
    applies_in_context: against_weapon
    is_prerequisite_for: wingchun.tiu_gwan
    transitions_to: wingchun.sei_ping_ma

step:
  wingchun.juen_ma:
    name: Turning
    native: 转马
    romanised: juen ma
    aliases: [zhuan ma, chuen ma, shifting, 轉馬]
    belongs_to: wingchun
    description: Feet, hips and shoulders pivot as one piece, which carries an attack past and powers the answer.
    performed_in_stance: [wingchun.yee_jee_kim_yeung_ma, wingchun.chor_ma]
    initiates_with: hip_rotation
    embodies_principle: [waist_leads, level_movement]
    serves_tactic: [evade, yield_and_lead]
    is_prerequisite_for: [wingchun.chor_ma, wingchun.tan_da, wingchun.gaun_da, wingchun.pai_jarn, wingchun.chum_kiu]
    transitions_to: wingchun.biu_ma
  wingchun.biu_ma:
    name: Darting step
    native: 标马
    romanised: biu ma
    aliases: [biao ma, seung ma, arrow step, 上马, 標馬]
    belongs_to: wingchun
    description: The front foot shoots forward and the rear foot follows by as much, so that the stance keeps its length.
    performed_in_stance: wingchun.chin_ma
    initiates_with: stepping
    embodies_principle: [level_movement, upper_follows_lower]
    serves_tactic: [enter, press_attack]
    applies_in_context: retreating_opponent
    transitions_to: [wingchun.lin_wan_kuen, wingchun.po_pai_jeung]
    is_prerequisite_for: wingchun.saam_gok_ma
    documented_in: wingchun.terms
  wingchun.tui_ma:
    name: Retreating step
    native: 退马
    romanised: tui ma
    aliases: [teui ma, toi ma, 退馬]
    belongs_to: wingchun
    description: The rear foot steps back on a slant and the front one follows, with the chest still facing the opponent.
    performed_in_stance: wingchun.chin_ma
    embodies_principle: [wingchun.facing, level_movement]
    serves_tactic: [evade, yield_and_lead]
    applies_in_context: against_push
    counters: wingchun.biu_ma
    transitions_to: wingchun.tan_da
  wingchun.huen_ma:
    name: Circling step
    native: 圈马
    romanised: huen ma
    aliases: [quan ma, huen bo, 圈步, 圈馬]
    belongs_to: wingchun
    description: The foot draws in and circles out again close to the floor, to pass round an opponent's leg.
    performed_in_stance: wingchun.yee_jee_kim_yeung_ma
    embodies_principle: [empty_and_full, level_movement]
    serves_tactic: [flank, unbalance]
    applies_in_context: close_range
    transitions_to: wingchun.po_pai_jeung
    is_prerequisite_for: wingchun.biu_jee
    documented_in: wingchun.terms
  wingchun.saam_gok_ma:
    name: Triangle step
    native: 三角马
    romanised: saam gok ma
    aliases: [san jiao ma, sam kok ma, 三角馬]
    belongs_to: wingchun
    description: The feet close and then open on the other diagonal, which brings the body in from the side.
    performed_in_stance: wingchun.chin_ma
    embodies_principle: [wingchun.facing, wingchun.economy]
    serves_tactic: [flank, enter]
    counters: [straight_punch, front_kick]
    transitions_to: wingchun.tan_da
    is_prerequisite_for: wingchun.muk_yan_jong

kick:
  wingchun.jing_geuk:
    name: Front kick
    native: 正脚
    romanised: jing geuk
    aliases: [zheng jiao, jing gerk, jek tek, dang geuk, 正蹬腿, 正腳]
    belongs_to: wingchun
    description: The heel is driven forward at waist height or lower, while the hands stay in guard.
    variant_of: front_kick
    spotted_by:
      - {to: leg_angle, max: 50}
      - {to: leg_angle, at: before, min: 60}
      - {to: hip_speed, max: 1}
      - {to: wingchun.other_wrist_ahead, min: 0.08}
      - {to: wingchun.other_elbow_bend, min: 50}
    has_key_pose:
      - {to: legs.chamber, lead_arm: wingchun.arm.man, other_arm: wingchun.arm.wu, move: 0.3, lift: 0.42}
      - {to: legs.kick_front, lift: 0.72, heel: -20, move: 0.2, hold: 0.1, chain: 0}
      - {to: legs.chamber, lift: 0.42, move: 0.25, phase: recovery}
    performed_in_stance: wingchun.chin_ma
    strikes_with: heel
    targets: [abdomen, knee]
    generates_force_through: [{to: knee_lift, checked: false}, {to: knee_extension, checked: false}]
    embodies_principle: [{to: upright_body, min: 66}, wingchun.economy]
    serves_tactic: [intercept, keep_distance]
    counters: front_kick
    is_prerequisite_for: [{to: wingchun.waang_geuk, carries: [wingchun.jing_geuk.low]}, wingchun.chai_geuk, wingchun.jit_geuk]
    transitions_to: wingchun.biu_ma
    documented_in: wingchun.terms
  wingchun.waang_geuk:
    name: Side kick
    native: 横脚
    romanised: waang geuk
    aliases: [heng jiao, wang gerk, jak geuk, 侧撑腿, 橫腳]
    belongs_to: wingchun
    description: The heel stamps out low to the side, with little lean.
    variant_of: side_kick
    spotted_by:
      - {to: leg_angle, max: 50}
      - {to: leg_angle, at: before, min: 60}
      - {to: hip_tilt, min: 0}
      - {to: hip_speed, max: 1}
      - {to: wingchun.other_wrist_ahead, min: 0.08}
      - {to: wingchun.other_elbow_bend, min: 50}
    has_key_pose:
      - {to: legs.chamber, lead_arm: wingchun.arm.man, other_arm: wingchun.arm.wu, move: 0.3, lift: 0.42}
      - {to: legs.kick_side, lead_arm: wingchun.arm.fak, lift: 0.68, lean_aside: -16, look: 60, move: 0.22, hold: 0.1, chain: 0}
      - {to: legs.chamber, lead_arm: wingchun.arm.man, lift: 0.42, move: 0.25, phase: recovery}
    performed_in_stance: wingchun.chor_ma
    strikes_with: heel
    targets: [knee, ribs]
    embodies_principle: [{to: upright_body, min: 50}, wingchun.economy]
    serves_tactic: [attack_low, intercept]
    applies_in_context: against_several
    transitions_to: wingchun.biu_ma
  wingchun.chai_geuk:
    name: Stamping kick
    native: 踩脚
    romanised: chai geuk
    aliases: [cai jiao, chai gerk, 踩腳]
    belongs_to: wingchun
    description: With the toes turned out, the sole stamps down through the knee or shin.
    performed_in_stance: wingchun.chin_ma
    strikes_with: sole
    targets: [knee, shin]
    embodies_principle: wingchun.economy
    serves_tactic: [attack_low, unbalance]
    applies_in_context: arms_in_contact
    transitions_to: wingchun.lin_wan_kuen
  wingchun.jit_geuk:
    name: Stopping kick
    native: 截脚
    romanised: jit geuk
    aliases: [jie jiao, jeet gerk, 截腳]
    belongs_to: wingchun
    description: The foot goes straight from the floor to jam a kick as it starts.
    performed_in_stance: wingchun.chin_ma
    strikes_with: sole
    targets: shin
    embodies_principle: [wingchun.economy, empty_and_full]
    serves_tactic: intercept
    applies_in_context: against_kick
    counters: [front_kick, side_kick]
    transitions_to: wingchun.jing_geuk

block:
  wingchun.bong_geuk:
    name: Wing leg
    native: 膀脚
    romanised: bong geuk
    aliases: [bang jiao, bong gerk, 膀腳]
    belongs_to: wingchun
    description: The knee lifts and turns outward, so that the slanting shin sheds a kick.
    strikes_with: shin
    embodies_principle: empty_and_full
    serves_tactic: deflect
    applies_in_context: [against_kick, against_sweep]
    counters: front_kick
    transitions_to: [wingchun.waang_geuk, wingchun.jing_geuk]
