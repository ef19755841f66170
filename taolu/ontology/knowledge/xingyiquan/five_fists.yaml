origin: model-labelled

strike:
  xingyiquan.pi_quan:
    name: Splitting fist
    native: 劈拳
    romanised: pi quan
    aliases: [chopping fist, p'i ch'uan, pi zhang]
    description: One fist drills up the centreline as the rear foot comes through. The other hand passes over it, overturns, and chops forward and down as the foot lands.
    belongs_to: xingyiquan
    limb: body
    has_key_pose:
      - {to: xingyiquan.legs.santi, lead_arm: xingyiquan.arm.belly_fist, other_arm: xingyiquan.arm.belly_fist, opposite: true, phase: passing, stays: other, move: 0.45}
      - {to: xingyiquan.legs.gathered, lead_arm: xingyiquan.arm.on_forearm, other_arm: xingyiquan.arm.drill, stays: other, move: 0.7}
      - {to: xingyiquan.legs.santi, lead_arm: xingyiquan.arm.split, other_arm: xingyiquan.arm.belly_palm, stays: other, move: 0.45, hold: 0.6}
    has_component: [xingyiquan.dian_bu, xingyiquan.mojing_bu]
    performed_in_stance: xingyiquan.santi_bu
    initiates_with: waist_rotation
    generates_force_through: [waist_rotation, {to: shoulder_extension, tie: 8}, arm_projection]
    maintains_alignment_between: [{to: hand, partner: toes, along: stride_front, within: 0.17}]
    embodies_principle:
      - xingyiquan.rise_drill_fall_overturn
      - xingyiquan.three_tips
      - xingyiquan.hand_and_foot_arrive
      - sunk_elbows
      - curve_in_straight
      - {to: level_movement, max: 0.15}
    strikes_with: palm
    targets: [chest, face]
    applies_in_context: against_body_strike
    serves_tactic: [xingyiquan.take_centre, open_guard]
    counters: [xingyiquan.beng_quan, straight_punch]
    is_prerequisite_for: [xingyiquan.zuan_quan, xingyiquan.hu_xing, xingyiquan.ying_xing, xingyiquan.long_xing]
    transitions_to: [xingyiquan.zuan_quan, xingyiquan.pi_quan_huishen]
    corresponds_to: metal
    documented_in: [xingyiquan.five_fist_cycles, xingyiquan.kg_cmgan]

punch:
  xingyiquan.zuan_quan:
    name: Drilling fist
    native: 钻拳
    romanised: zuan quan
    aliases: [tsuan ch'uan, 鑽拳]
    description: The front hand covers and pulls down while the rear fist twists up over it from the breastbone to the height of the nose, little finger turned up.
    belongs_to: xingyiquan
    limb: body
    has_key_pose:
      - {to: xingyiquan.legs.santi, lead_arm: xingyiquan.arm.belly_palm, other_arm: xingyiquan.arm.split, opposite: true, phase: ready, move: 1, hold: 0.2}
      - {to: xingyiquan.legs.gathered, lead_arm: xingyiquan.arm.belly_fist, other_arm: xingyiquan.arm.cross, other_hand: palm, stays: other, move: 0.7}
      - {to: xingyiquan.legs.santi, lead_arm: xingyiquan.arm.drill, other_arm: xingyiquan.arm.belly_fist, stays: other, move: 0.45, hold: 0.6}
    has_component: [xingyiquan.dian_bu, xingyiquan.mojing_bu]
    performed_in_stance: xingyiquan.santi_bu
    initiates_with: stepping
    generates_force_through: [waist_rotation, arm_projection]
    maintains_alignment_between: [{to: hand, partner: toes, along: stride_front, within: 0.17}]
    embodies_principle:
      - xingyiquan.rise_drill_fall_overturn
      - spiralling
      - xingyiquan.three_tips
      - guard_while_striking
      - upright_body
    strikes_with: fist
    targets: [jaw, face]
    applies_in_context: close_range
    serves_tactic: [trap, counterattack]
    counters: xingyiquan.pao_quan
    is_prerequisite_for: [xingyiquan.beng_quan, xingyiquan.xiong_xing, xingyiquan.yaozi_zuantian]
    transitions_to: [xingyiquan.beng_quan, xingyiquan.zuan_quan_huishen]
    corresponds_to: water
    documented_in: xingyiquan.five_fist_cycles
  xingyiquan.beng_quan:
    name: Crushing fist
    native: 崩拳
    romanised: beng quan
    aliases: [smashing fist, peng ch'uan, half-step crushing fist, 半步崩拳]
    description: The front foot drives ahead and the rear one follows half a step. The rear fist goes straight out at the height of the heart, upright, as the other returns.
    belongs_to: xingyiquan
    limb: body
    has_key_pose:
      - {to: xingyiquan.legs.santi, lead_arm: xingyiquan.arm.split, other_arm: xingyiquan.arm.belly_palm, phase: ready, move: 1, hold: 0.2}
      - {to: xingyiquan.legs.long_step, lead_arm: xingyiquan.arm.crush, other_arm: xingyiquan.arm.belly_fist, stays: other, move: 0.7}
      - {to: xingyiquan.legs.followed, lead_arm: xingyiquan.arm.belly_fist, other_arm: xingyiquan.arm.crush, hips_turn: -5, twist: 25, look: -20, stays: lead, move: 0.35, hold: 0.6}
    has_component: [xingyiquan.jin_bu, xingyiquan.gen_bu]
    spotted_by: [{to: stride, min: 0.45}, {to: foot_speed, max: 0.8}, {to: other_foot_speed, max: 0.8}]
    generates_force_through: [waist_rotation, {to: arm_projection, side: other, checked: false}]
    embodies_principle:
      - xingyiquan.hand_and_foot_arrive
      - issuing_power
      - {to: opposing_hands, side: lead}
      - {to: curve_in_straight, side: other}
      - {to: level_movement, max: 0.15}
      - {to: centreline, checked: false}
    strikes_with: fist
    targets: [abdomen, ribs]
    applies_in_context: [close_range, retreating_opponent]
    serves_tactic: [xingyiquan.take_centre, press_attack]
    counters: xingyiquan.heng_quan
    is_prerequisite_for:
      - xingyiquan.pao_quan
      - {to: xingyiquan.shunbu_beng_quan, carries: [xingyiquan.beng_quan.follow]}
      - xingyiquan.tuibu_beng_quan
      - xingyiquan.ma_xing
    transitions_to: [xingyiquan.pao_quan, xingyiquan.limao_dao_shang_shu, xingyiquan.tuibu_beng_quan]
    corresponds_to: wood
    documented_in: xingyiquan.five_fist_cycles
  xingyiquan.pao_quan:
    name: Pounding fist
    native: 炮拳
    romanised: pao quan
    aliases: [cannon fist, p'ao ch'uan]
    description: From both fists at the belly, step out on a diagonal. The arm over the front leg drills up and turns out beside the temple while the other fist strikes at chest height.
    belongs_to: xingyiquan
    limb: body
    has_key_pose:
      - {to: xingyiquan.legs.santi, lead_arm: xingyiquan.arm.belly_palm, other_arm: xingyiquan.arm.split, opposite: true, phase: ready, move: 1, hold: 0.2}
      - {to: xingyiquan.legs.gathered, lead_arm: xingyiquan.arm.belly_fist, other_arm: xingyiquan.arm.belly_fist, twist: -15, hips_turn: -10, look: 25, stays: other, move: 0.7}
      - {to: xingyiquan.legs.santi_twisted, lead_arm: xingyiquan.arm.at_temple, other_arm: xingyiquan.arm.pound, stays: other, move: 0.45, hold: 0.6}
    has_component: [xingyiquan.mojing_bu, xingyiquan.gen_bu]
    performed_in_stance: xingyiquan.santi_bu
    initiates_with: [{to: stepping, before: hand, before_side: other}]
    generates_force_through: [waist_rotation, {to: arm_projection, side: other}]
    embodies_principle:
      - guard_while_striking
      - issuing_power
      - xingyiquan.hand_and_foot_arrive
      - {to: sunk_elbows, side: other}
      - {to: curve_in_straight, side: other}
    strikes_with: fist
    targets: chest
    applies_in_context: against_high_strike
    serves_tactic: [deflect, counterattack]
    counters: [xingyiquan.pi_quan, straight_punch]
    is_prerequisite_for: [xingyiquan.heng_quan, xingyiquan.yaozi_rulin]
    transitions_to: [xingyiquan.heng_quan, xingyiquan.pao_quan_huishen]
    corresponds_to: fire
    documented_in: xingyiquan.five_fist_cycles
  xingyiquan.heng_quan:
    name: Crossing fist
    native: 横拳
    romanised: heng quan
    aliases: [heng ch'uan, 橫拳]
    description: On a diagonal step the rear fist slides out under the front forearm and twists palm up, forcing forward and outward. The other fist turns over and draws back.
    belongs_to: xingyiquan
    limb: body
    has_key_pose:
      - {to: xingyiquan.legs.santi, lead_arm: xingyiquan.arm.belly_palm, other_arm: xingyiquan.arm.split, opposite: true, phase: ready, move: 1, hold: 0.2}
      - {to: xingyiquan.legs.gathered, lead_arm: xingyiquan.arm.cross, other_arm: xingyiquan.arm.at_elbow, hips_turn: -10, twist: -20, look: 30, stays: other, move: 0.7}
      - {to: xingyiquan.legs.santi_twisted, lead_arm: xingyiquan.arm.at_elbow, other_arm: xingyiquan.arm.cross, stays: other, move: 0.45, hold: 0.6}
    has_component: [xingyiquan.mojing_bu, xingyiquan.gen_bu]
    performed_in_stance: xingyiquan.santi_bu
    initiates_with: [{to: waist_rotation, before: hand, before_side: other}]
    embodies_principle:
      - spiralling
      - waist_leads
      - xingyiquan.dragon_body
      - {to: sunk_elbows, side: other}
      - {to: level_movement, max: 0.15}
    strikes_with: [forearm, fist]
    targets: [ribs, arm]
    applies_in_context: arms_in_contact
    serves_tactic: [deflect, flank, unbalance]
    counters: [xingyiquan.zuan_quan, straight_punch]
    is_prerequisite_for: [xingyiquan.tuo_xing, xingyiquan.she_xing]
    transitions_to: [xingyiquan.pi_quan, xingyiquan.heng_quan_huishen]
    corresponds_to: earth
    documented_in: xingyiquan.five_fist_cycles
  xingyiquan.tuibu_beng_quan:
    name: Retreating crushing fist
    native: 退步崩拳
    romanised: tuibu beng quan
    aliases: [green dragon leaves the water, 青龙出水, qinglong chushui]
    description: The front foot is drawn back behind the other, which stays crosswise. The fist on the retreating side strikes forward as its heel lands.
    belongs_to: xingyiquan
    limb: body
    has_key_pose:
      - {to: xingyiquan.legs.followed, lead_arm: xingyiquan.arm.crush, other_arm: xingyiquan.arm.belly_fist, opposite: true, hips_turn: -5, twist: 25, look: -20, move: 0.8, stays: other}
      - {to: xingyiquan.legs.scissors, lead_arm: xingyiquan.arm.belly_fist, other_arm: xingyiquan.arm.crush, other_heel: 0, height: 0.86, lean: 0, aside: -0.16, stays: lead, move: 0.45, hold: 0.6}
    has_component: xingyiquan.tui_bu
    generates_force_through: [waist_rotation, {to: arm_projection, side: other, checked: false}]
    embodies_principle: [xingyiquan.hand_and_foot_arrive, {to: opposing_hands, side: lead}, upright_body]
    strikes_with: fist
    targets: abdomen
    applies_in_context: [against_push, against_wrist_grab]
    serves_tactic: [counterattack, keep_distance]
    transitions_to: xingyiquan.shunbu_beng_quan
    corresponds_to: wood
  xingyiquan.shunbu_beng_quan:
    name: Same-side crushing fist
    native: 顺步崩拳
    romanised: shunbu beng quan
    aliases: [black tiger leaves the cave, 黑虎出洞, heihu chudong, 順步崩拳]
    description: A crushing fist with the hand over the foot that steps, and a half step behind it.
    belongs_to: xingyiquan
    limb: body
    has_key_pose:
      - {to: xingyiquan.legs.long_step, lead_arm: xingyiquan.arm.belly_fist, other_arm: xingyiquan.arm.crush, hips_turn: -5, twist: 25, look: -20, stays: other, move: 0.8}
      - {to: xingyiquan.legs.followed, lead_arm: xingyiquan.arm.crush, other_arm: xingyiquan.arm.belly_fist, stays: lead, move: 0.35, hold: 0.6}
    has_component: [xingyiquan.jin_bu, xingyiquan.gen_bu]
    spotted_by: [{to: stride, min: 0.45}, {to: foot_speed, max: 0.8}, {to: other_foot_speed, max: 0.8}]
    generates_force_through: [waist_rotation, arm_projection]
    embodies_principle:
      - xingyiquan.hand_and_foot_arrive
      - xingyiquan.three_tips
      - opposing_hands
      - curve_in_straight
      - upright_body
    strikes_with: fist
    targets: abdomen
    applies_in_context: retreating_opponent
    serves_tactic: [press_attack, xingyiquan.take_centre]
    transitions_to: [xingyiquan.baihe_liangchi, xingyiquan.beng_quan]
    corresponds_to: wood
    documented_in: xingyiquan.linking_article

posture:
  xingyiquan.pi_quan_huishen:
    name: Splitting fist turn
    native: 劈拳回身
    romanised: pi quan huishen
    aliases: [pi quan turn]
    description: Pull both fists to the belly and hook the front foot in. Turn to the rear, drill, and step through into the splitting fist.
    belongs_to: xingyiquan
    has_component: [xingyiquan.kou_bu, xingyiquan.pi_quan]
    performed_in_stance: xingyiquan.santi_bu
    embodies_principle: [waist_leads, level_movement, continuity]
    applies_in_context: [against_attack_from_behind, against_several]
    serves_tactic: counterattack
    transitions_to: xingyiquan.pi_quan
  xingyiquan.zuan_quan_huishen:
    name: Drilling fist turn
    native: 钻拳回身
    romanised: zuan quan huishen
    aliases: [zuan quan turn, 鑽拳回身]
    description: Hook the front foot in and turn to the rear. The leading hand coils round and covers, and the other fist drills out over it.
    belongs_to: xingyiquan
    has_component: [xingyiquan.kou_bu, xingyiquan.zuan_quan]
    performed_in_stance: xingyiquan.santi_bu
    embodies_principle: [waist_leads, level_movement, continuity]
    applies_in_context: [against_attack_from_behind, against_several]
    serves_tactic: counterattack
    transitions_to: xingyiquan.zuan_quan
  xingyiquan.pao_quan_huishen:
    name: Pounding fist turn
    native: 炮拳回身
    romanised: pao quan huishen
    aliases: [pao quan turn]
    description: Hook the front foot round and gather both fists at the belly on one leg. Step out on the new diagonal with the pounding fist.
    belongs_to: xingyiquan
    has_component: [xingyiquan.kou_bu, xingyiquan.pao_quan]
    performed_in_stance: xingyiquan.santi_bu
    embodies_principle: [waist_leads, level_movement, continuity]
    applies_in_context: [against_attack_from_behind, against_several]
    serves_tactic: counterattack
    transitions_to: xingyiquan.pao_quan
  xingyiquan.heng_quan_huishen:
    name: Crossing fist turn
    native: 横拳回身
    romanised: heng quan huishen
    aliases: [heng quan turn, 橫拳回身]
    description: Hook the front foot round with the arms unchanged. Step out on the new diagonal as the rear fist crosses under the other arm.
    belongs_to: xingyiquan
    has_component: [xingyiquan.kou_bu, xingyiquan.heng_quan]
    performed_in_stance: xingyiquan.santi_bu
    embodies_principle: [waist_leads, level_movement, continuity]
    applies_in_context: [against_attack_from_behind, against_several]
    serves_tactic: counterattack
    transitions_to: xingyiquan.heng_quan
  xingyiquan.limao_dao_shang_shu:
    name: Leopard cat climbs the tree backward
    native: 狸猫倒上树
    romanised: limao dao shang shu
    aliases: [crushing fist turn, 崩拳回身, 狸貓倒上樹]
    description: The turn of the crushing fist. Drill one fist up and kick with the same heel, toes turned out; then stamp that foot down crosswise and split with the other palm.
    belongs_to: xingyiquan
    limb: body
    has_key_pose:
      - {to: xingyiquan.legs.santi, lead_arm: xingyiquan.arm.belly_fist, other_arm: xingyiquan.arm.belly_fist, phase: ready, move: 1}
      - {to: xingyiquan.legs.cross_kick, lead_arm: xingyiquan.arm.drill, other_arm: xingyiquan.arm.belly_fist, stays: other, move: 0.6}
      - {to: xingyiquan.legs.scissors, lead_arm: xingyiquan.arm.belly_palm, other_arm: xingyiquan.arm.split, stays: other, move: 0.45, hold: 0.6}
    has_component: xingyiquan.kou_bu
    performed_in_stance: xingyiquan.zuopan_bu
    generates_force_through: [waist_rotation, {to: arm_projection, side: other}]
    embodies_principle:
      - xingyiquan.rise_drill_fall_overturn
      - xingyiquan.dragon_body
      - {to: curve_in_straight, side: other}
    strikes_with: [heel, palm]
    targets: [knee, shin, face]
    applies_in_context: against_attack_from_behind
    serves_tactic: [attack_low, intercept]
    counters: front_kick
    transitions_to: xingyiquan.beng_quan
    documented_in: xingyiquan.linking_article
  xingyiquan.baihe_liangchi:
    name: White crane spreads its wings
    native: 白鹤亮翅
    romanised: baihe liangchi
    aliases: [white crane shows its wings, 白鶴亮翅]
    description: The fists cross above the forehead and circle out to the sides. As the feet close, one fist drops into the other palm before the belly.
    belongs_to: xingyiquan
    has_key_pose:
      - {to: xingyiquan.legs.half_horse, lead_arm: xingyiquan.arm.crossed_high, other_arm: xingyiquan.arm.crossed_high, look: 0, stays: other}
      - {to: xingyiquan.legs.half_horse, lead_arm: xingyiquan.arm.spread, other_arm: xingyiquan.arm.spread, look: 0, swing: true, move: 0.4}
      - {to: xingyiquan.legs.followed, lead_arm: xingyiquan.arm.belly_palm, other_arm: xingyiquan.arm.belly_fist, ahead: 0, hips_turn: 0, twist: 0, look: 0, stays: other, move: 0.35, swing: true}
    has_component: xingyiquan.tui_bu
    generates_force_through: sinking
    embodies_principle: [xingyiquan.hand_and_foot_arrive, rooting]
    strikes_with: back_of_fist
    applies_in_context: [against_high_strike, against_clinch]
    serves_tactic: [deflect, break_free]
    transitions_to: xingyiquan.pao_quan
    corresponds_to: crane
  xingyiquan.limao_shang_shu:
    name: Leopard cat climbs the tree
    native: 狸猫上树
    romanised: limao shang shu
    aliases: [cat climbs the tree, 狸貓上樹]
    description: Advancing, drill the front fist and tread forward with the heel of the same side, then land crosswise and split with the other palm.
    belongs_to: xingyiquan
    performed_in_stance: [xingyiquan.zuopan_bu, xingyiquan.dian_bu]
    embodies_principle: xingyiquan.rise_drill_fall_overturn
    strikes_with: [heel, palm]
    targets: [knee, face]
    applies_in_context: close_range
    serves_tactic: [attack_low, press_attack]
    transitions_to: xingyiquan.beng_quan
    documented_in: xingyiquan.linking_article
  xingyiquan.lanlong_wodao:
    name: Lazy dragon lies across the road
    native: 懒龙卧道
    romanised: lanlong wodao
    aliases: [lazy dragon lies in the road, 懶龍臥道]
    description: Step across with the toes turned out and sink, pressing one fist down over the other arm.
    belongs_to: xingyiquan
    performed_in_stance: xingyiquan.zuopan_bu
    embodies_principle: xingyiquan.dragon_body
    strikes_with: [fist, forearm]
    applies_in_context: [against_kick, against_body_strike]
    serves_tactic: [deflect, attack_low]
    transitions_to: xingyiquan.heng_quan
    corresponds_to: dragon
  xingyiquan.wulong_daoshui:
    name: Black dragon pours water
    native: 乌龙倒水
    romanised: wulong daoshui
    aliases: [black dragon draws water, 烏龍倒水]
    description: One fist turns up to the forehead and comes down the centreline while the other circles under and presses down before the belly.
    belongs_to: xingyiquan
    performed_in_stance: xingyiquan.santi_bu
    embodies_principle: [xingyiquan.rise_drill_fall_overturn, centreline]
    strikes_with: forearm
    applies_in_context: against_body_strike
    serves_tactic: [deflect, trap]
    transitions_to: xingyiquan.fenghuang_dan_zhanchi
    corresponds_to: dragon
  xingyiquan.fenghuang_dan_zhanchi:
    name: Phoenix spreads one wing
    native: 凤凰单展翅
    romanised: fenghuang dan zhanchi
    aliases: [single spreading wing, 鳳凰單展翅]
    description: Stepping back, one fist circles over and is snatched down to the belly with a turn of the waist.
    belongs_to: xingyiquan
    performed_in_stance: xingyiquan.tui_bu
    embodies_principle: waist_leads
    strikes_with: [back_of_fist, forearm]
    applies_in_context: against_wrist_grab
    serves_tactic: break_free
    transitions_to: xingyiquan.beng_quan
    corresponds_to: phoenix
  xingyiquan.fengbai_heye:
    name: Wind sways the lotus leaves
    native: 风摆荷叶
    romanised: fengbai heye
    aliases: [wind blows the lotus leaves, 風擺荷葉]
    description: While the feet cross and walk on, both palms circle over the head and push out to the side and rear.
    belongs_to: xingyiquan
    performed_in_stance: xingyiquan.zuopan_bu
    embodies_principle: [xingyiquan.dragon_body, continuity]
    strikes_with: palm
    applies_in_context: against_several
    serves_tactic: [evade, deflect]
    transitions_to: xingyiquan.beng_quan
  xingyiquan.tuichuang_wangyue:
    name: Push the window to see the moon
    native: 推窗望月
    romanised: tuichuang wangyue
    aliases: [push open the window and gaze at the moon]
    description: Step out sideways and sit, bracing one forearm up and outward with the other palm pushing below it.
    belongs_to: xingyiquan
    performed_in_stance: xingyiquan.ban_ma_bu
    embodies_principle: guard_while_striking
    strikes_with: [palm, forearm]
    targets: ribs
    applies_in_context: against_high_strike
    serves_tactic: unbalance
    transitions_to: xingyiquan.sanpan_luodi
  xingyiquan.sanpan_luodi:
    name: Three basins fall to the ground
    native: 三盘落地
    romanised: sanpan luodi
    aliases: [three plates drop to the ground, 三盤落地]
    description: Sink into a half horse stance and brace both palms down and out above the knees.
    belongs_to: xingyiquan
    performed_in_stance: xingyiquan.ban_ma_bu
    generates_force_through: sinking
    embodies_principle: rooting
    strikes_with: palm
    applies_in_context: [against_kick, against_clinch]
    serves_tactic: unbalance
    transitions_to: xingyiquan.lanlong_wodao

block:
  xingyiquan.yan_zhou:
    name: Covering elbow
    native: 掩肘
    romanised: yan zhou
    aliases: [wrapping elbow]
    description: The forearm stands up and rolls inward across the chest with the waist, shutting the centreline.
    belongs_to: xingyiquan
    performed_in_stance: xingyiquan.santi_bu
    initiates_with: waist_rotation
    embodies_principle: [xingyiquan.elbows_by_ribs, centreline]
    strikes_with: forearm
    applies_in_context: against_body_strike
    serves_tactic: deflect
    counters: straight_punch
    transitions_to: xingyiquan.tuo_xing
    documented_in: xingyiquan.linking_article
