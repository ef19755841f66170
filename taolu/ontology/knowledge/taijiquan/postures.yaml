# The postures of the 24-form. A bow-stance posture is not checked for an upright trunk, since the schools differ there.
origin: model-labelled

posture:
  taijiquan.qishi:
    name: Opening
    native: 起势
    romanised: qishi
    aliases: [commencing form, beginning, ch'i shih, 起勢]
    belongs_to: taijiquan
    description: The left foot steps out, the arms float up to shoulder height, and the palms press down as the knees bend.
    has_key_pose:
      - {to: legs.together, move: 1, hold: 0.5}
      - {to: legs.soft, height: 1.05, move: 1.5}
      - {to: legs.soft, height: 1.05, lead_arm: taijiquan.arm.level, other_arm: taijiquan.arm.level, move: 2.2, swing: true}
      - {to: legs.soft, height: 0.9, hips_ahead: -0.06, lead_arm: taijiquan.arm.pressed, other_arm: taijiquan.arm.pressed, move: 2.2, chain: 0}
    performed_in_stance: taijiquan.kailibu
    embodies_principle: [relaxation, suspended_head, sunk_elbows, breath_with_movement]
    applies_in_context: [opening_and_closing, against_wrist_grab]
    transitions_to: [taijiquan.yema_fenzong, taijiquan.lan_quewei, taijiquan.jingang_daodui]
  taijiquan.yema_fenzong:
    name: Part the wild horse's mane
    native: 野马分鬃
    romanised: yema fenzong
    aliases: [part horse's mane, yeh ma fen tsung, 野馬分鬃]
    belongs_to: taijiquan
    description: From holding the ball, step into a bow stance while the lower hand slants up to eye level and the upper one presses down by the hip.
    limb: body
    has_key_pose:
      - &ball {to: taijiquan.legs.gather, lead_arm: taijiquan.arm.ball_under, other_arm: taijiquan.arm.ball_top, twist: -15, move: 2.2}
      - {to: taijiquan.legs.heel_out, move: 1.2, overlap: 0.3, phase: passing}
      - {to: taijiquan.legs.bow, lead_arm: taijiquan.arm.parting, other_arm: arm.press_by_hip, move: 1.7, overlap: 0.3, chain: 0.1}
    has_component: [taijiquan.baoqiu, taijiquan.jinbu, taijiquan.lie]
    performed_in_stance: taijiquan.gongbu
    maintains_alignment_between: &knee_over_foot {to: knee, partner: foot, along: toes_out, within: 0.14}
    embodies_principle: [waist_leads, curve_in_straight, sunk_elbows, &level {to: level_movement, max: 0.2}]
    serves_tactic: unbalance
    applies_in_context: against_body_strike
    counters: straight_punch
    transitions_to: [taijiquan.baihe_liangchi, taijiquan.chuansuo]
  taijiquan.baihe_liangchi:
    name: White crane spreads its wings
    native: 白鹤亮翅
    romanised: baihe liangchi
    aliases: [crane spreads wings, pai ho liang ch'ih, 白鶴亮翅, 白鹅亮翅]
    belongs_to: taijiquan
    description: Sit back into an empty stance as the rear hand rises before the temple and the front hand sinks beside the hip.
    limb: body
    has_key_pose:
      - {to: taijiquan.legs.follow, lead_arm: taijiquan.arm.ball_top, other_arm: taijiquan.arm.ball_under, move: 1.7}
      - {to: legs.empty_toe, heel: 0, share: 0.2, twist: -25, lead_arm: taijiquan.arm.far_shoulder, other_arm: taijiquan.arm.cloud_face, move: 1.3, overlap: 0.3, phase: passing}
      - {to: legs.empty_toe, twist: 15, lead_arm: arm.press_by_hip, other_arm: taijiquan.arm.wing, move: 1.4, overlap: 0.3, chain: 0.1, hold: 0.6}
    performed_in_stance: taijiquan.xubu
    corresponds_to: crane
    embodies_principle: [upright_body, suspended_head, empty_and_full, taijiquan.open_and_close]
    serves_tactic: [deflect, open_guard]
    applies_in_context: [against_high_strike, against_kick]
    counters: front_kick
    transitions_to: [taijiquan.louxi_aobu, taijiquan.xiexing]
    is_prerequisite_for: taijiquan.tuibu_kuahu
  taijiquan.louxi_aobu:
    name: Brush knee and twist step
    native: 搂膝拗步
    romanised: louxi aobu
    aliases: [brush knee and push, lou hsi ao pu, 摟膝拗步]
    belongs_to: taijiquan
    description: Step into a bow stance as the front hand sweeps past the knee and the rear hand pushes forward from beside the ear.
    limb: body
    has_key_pose:
      - {to: taijiquan.legs.gather, lead_arm: taijiquan.arm.far_shoulder, other_arm: taijiquan.arm.open, twist: -20, move: 2.2, phase: passing, swing: true}
      - {to: taijiquan.legs.heel_out, lead_arm: arm.before_belly, other_arm: arm.by_ear, twist: -15, move: 1.3, overlap: 0.3}
      - {to: taijiquan.legs.bow, lead_arm: arm.press_by_hip, other_arm: arm.push, twist: 10, move: 1.7, overlap: 0.2, chain: 0.15}
    has_component: [taijiquan.jinbu, taijiquan.louxi, taijiquan.tuizhang]
    performed_in_stance: taijiquan.gongbu
    strikes_with: palm
    targets: chest
    generates_force_through: [weight_shift, {to: arm_projection, side: other, tie: 20}]
    maintains_alignment_between: *knee_over_foot
    embodies_principle: [guard_while_striking, upper_follows_lower, {to: sunk_elbows, side: other}, {to: curve_in_straight, side: other}, *level]
    applies_in_context: against_kick
    counters: front_kick
    transitions_to: [taijiquan.shouhui_pipa, taijiquan.haidi_zhen, taijiquan.ban_lan_chui]
  taijiquan.shouhui_pipa:
    name: Play the lute
    native: 手挥琵琶
    romanised: shouhui pipa
    aliases: [play the pipa, strum the lute, shou hui p'i p'a, 手揮琵琶]
    belongs_to: taijiquan
    description: Follow half a step and sit back with the front heel down. The hands close on the centreline, the rear one inside the front elbow.
    limb: body
    has_key_pose:
      - {to: taijiquan.legs.follow, lead_arm: arm.press_by_hip, other_arm: arm.push, move: 1.4}
      - {to: legs.empty_heel, lead_arm: taijiquan.arm.lute_front, other_arm: taijiquan.arm.lute_rear, move: 2.2, overlap: 0.2, chain: 0.1, hold: 0.6, swing: true}
    performed_in_stance: taijiquan.xubu
    targets: [elbow, wrist]
    maintains_alignment_between: {to: hand, partner: head, along: chest_out, within: 0.25}
    embodies_principle: [upright_body, {to: sunk_elbows, side: both}, curve_in_straight, taijiquan.open_and_close]
    serves_tactic: [seize, trap]
    counters: straight_punch
    transitions_to: [taijiquan.dao_juan_gong, taijiquan.louxi_aobu]
  taijiquan.dao_juan_gong:
    name: Repulse the monkey
    native: 倒卷肱
    romanised: dao juan gong
    aliases: [step back and whirl the arms, dao nian hou, tao nien hou, 倒撵猴, 倒攆猴]
    belongs_to: taijiquan
    description: One arm opens behind and folds to the ear. As the opposite foot steps back, it pushes forward past the other hand, which draws in to the waist.
    limb: body
    has_key_pose:
      - {to: taijiquan.legs.retreated, opposite: true, hips_turn: -25, twist: -30, lead_arm: taijiquan.arm.open, other_arm: taijiquan.arm.diagonal, move: 1.8, swing: true}
      - {to: taijiquan.legs.retreated, share: 0.7, other_heel: 30, hips_turn: 5, twist: 20, lead_arm: arm.by_ear, other_arm: taijiquan.arm.level, move: 1.6, overlap: 0.3, phase: passing}
      - {to: taijiquan.legs.retreated, lead_arm: arm.push, other_arm: taijiquan.arm.drawn_in, move: 1.5, overlap: 0.3, chain: 0.1, hold: 0.2}
    has_component: [taijiquan.tuibu, taijiquan.tuizhang]
    corresponds_to: monkey
    strikes_with: palm
    embodies_principle: [{to: opposing_hands, max: 0.42}, {to: upright_body, min: 62}, sunk_elbows, curve_in_straight, *level]
    serves_tactic: [break_free, yield_and_lead]
    applies_in_context: against_wrist_grab
    counters: taijiquan.cai
    transitions_to: [taijiquan.lan_quewei, taijiquan.xie_fei_shi]
  taijiquan.lan_quewei:
    name: Grasp the bird's tail
    native: 揽雀尾
    romanised: lan quewei
    aliases: [grasp the sparrow's tail, grasp the peacock's tail, lan ch'üeh wei, 攬雀尾]
    belongs_to: taijiquan
    description: Ward off, roll back, press and push follow one another over the same two feet, as the weight goes forward and back.
    has_component: [taijiquan.peng, taijiquan.lu, taijiquan.ji, taijiquan.an]
    performed_in_stance: taijiquan.gongbu
    historically_evolved_from: taijiquan.lan_zha_yi
    embodies_principle: [taijiquan.stick_and_follow, continuity, waist_leads, empty_and_full]
    applies_in_context: arms_in_contact
    transitions_to: taijiquan.danbian
  taijiquan.danbian:
    name: Single whip
    native: 单鞭
    romanised: danbian
    aliases: [tan pien, 單鞭]
    belongs_to: taijiquan
    description: The rear hand makes a hook out to the side. The other passes before the face and turns to push as the foot steps into a bow stance.
    limb: body
    has_key_pose:
      - {to: taijiquan.legs.gather, hips_turn: -55, twist: -20, lead_arm: taijiquan.arm.far_shoulder, other_arm: taijiquan.arm.hook, move: 2.6, swing: true}
      - {to: taijiquan.legs.heel_out, hips_turn: -40, twist: -15, lead_arm: taijiquan.arm.cloud_face, move: 1.3, overlap: 0.3, phase: passing}
      - {to: taijiquan.legs.bow, hips_turn: -22, twist: -18, look: 22, lead_arm: taijiquan.arm.diagonal, move: 1.6, overlap: 0.3, chain: 0.1, hold: 0.6}
    has_component: [taijiquan.gou, taijiquan.tuizhang]
    performed_in_stance: taijiquan.gongbu
    strikes_with: palm
    maintains_alignment_between: [{to: elbow, partner: knee, within: 0.3}]
    embodies_principle: [outer_harmonies, upright_body, sunk_elbows, curve_in_straight, *level]
    applies_in_context: against_several
    counters: straight_punch
    transitions_to: [taijiquan.yunshou, taijiquan.gao_tan_ma, taijiquan.tishou_shangshi, taijiquan.xiashi]
  taijiquan.yunshou:
    name: Cloud hands
    native: 云手
    romanised: yunshou
    aliases: [wave hands like clouds, yün shou, 雲手]
    belongs_to: taijiquan
    description: The waist turns from side to side and carries each hand in turn past the face, while the weight passes from leg to leg and the feet step sideways.
    limb: body
    flowing: true
    # The weight split means little while the feet are closed.
    spotted_by: [{to: stride, min: 0.8}, {to: stride_bearing, min: 45, max: 105}, {to: extra_wrist_height, min: 0.12, may_guess: true}]
    # The poses only lean toward a leg. It is the principle of empty and full that carries the weight over.
    has_key_pose:
      - {to: taijiquan.legs.side_step, share: 0.46, hips_turn: -15, twist: -30, lead_arm: taijiquan.arm.cloud_across, other_arm: taijiquan.arm.cloud_side, move: 1.3, overlap: 0.2}
      - {to: taijiquan.legs.side_step, share: 0.4875, twist: -15, lead_arm: taijiquan.arm.cloud_face, other_arm: taijiquan.arm.cloud_low, move: 1.1, overlap: 0.3, phase: passing}
      - {to: taijiquan.legs.side_step, share: 0.54, hips_turn: 15, twist: 30, lead_arm: taijiquan.arm.cloud_side, other_arm: taijiquan.arm.cloud_across, move: 1.4, overlap: 0.4, chain: 0.1, hold: 0.1}
      - {to: taijiquan.legs.side_step, aside: 0.26, share: 0.5125, twist: 10, lead_arm: taijiquan.arm.cloud_low, other_arm: taijiquan.arm.cloud_face, move: 1.4, phase: recovery}
      - {to: taijiquan.legs.side_step, aside: 0.26, share: 0.45, hips_turn: -10, twist: -25, lead_arm: taijiquan.arm.ball_under, other_arm: taijiquan.arm.cloud_side, move: 1.1, overlap: 0.4, phase: recovery}
    performed_in_stance: taijiquan.cexingbu
    initiates_with: {to: waist_rotation, checked: false}
    embodies_principle: [empty_and_full, waist_leads, continuity, upright_body, {to: level_movement, max: 0.15}]
    serves_tactic: [deflect, yield_and_lead]
    applies_in_context: [against_high_strike, health_practice]
    counters: straight_punch
    transitions_to: taijiquan.danbian
  taijiquan.gao_tan_ma:
    name: High pat on horse
    native: 高探马
    romanised: gao tan ma
    aliases: [kao t'an ma, 高探馬]
    belongs_to: taijiquan
    description: Rise a little into an empty stance, as the rear hand reaches forward past the ear and the front hand draws back to the waist.
    limb: body
    spotted_by: [{to: extra_reach, max: -0.15, may_guess: true}]
    has_key_pose:
      - {to: taijiquan.legs.follow, hips_turn: -25, twist: -25, lead_arm: taijiquan.arm.diagonal, other_arm: taijiquan.arm.open, move: 1.5, phase: passing}
      - {to: legs.empty_toe, heel: 10, share: 0.2, twist: -15, lead_arm: taijiquan.arm.level, other_arm: arm.by_ear, move: 1.3, overlap: 0.3}
      - {to: legs.empty_toe, height: 0.92, twist: 20, lead_arm: taijiquan.arm.drawn_in, other_arm: taijiquan.arm.lute_front, move: 1.5, overlap: 0.2, chain: 0.1}
    performed_in_stance: taijiquan.xubu
    corresponds_to: horse
    strikes_with: edge_of_hand
    targets: [face, throat]
    embodies_principle: [upright_body, {to: curve_in_straight, side: other}, guard_while_striking]
    applies_in_context: against_wrist_grab
    transitions_to: [taijiquan.dengjiao, taijiquan.fenjiao]
  taijiquan.shuangfeng_guaner:
    name: Strike both ears
    native: 双峰贯耳
    romanised: shuangfeng guan'er
    aliases: [twin peaks pierce the ears, shuang feng kuan erh, 双风贯耳, 雙峰貫耳]
    belongs_to: taijiquan
    description: The hands drop beside the knee and close. As the foot settles into a bow stance, the fists swing out, up and in to ear height.
    limb: body
    lookback: 2.5
    spotted_by: [{to: wrist_height, at: before, max: -0.25}]
    has_key_pose:
      - {to: taijiquan.legs.knee_up, lift: 0.5, lead_arm: taijiquan.arm.level, other_arm: taijiquan.arm.level, move: 0.9, overlap: 0.4, phase: passing}
      - {to: taijiquan.legs.heel_out, hips_turn: -10, lead_arm: arm.waist, other_arm: arm.waist, move: 1.5, overlap: 0.4}
      - {to: taijiquan.legs.bow, twist: 10, lead_arm: taijiquan.arm.ear_strike, other_arm: taijiquan.arm.ear_strike, move: 1.7, overlap: 0.2, chain: 0.1, swing: true}
    performed_in_stance: taijiquan.gongbu
    strikes_with: fist
    targets: temple
    embodies_principle: [upper_follows_lower, rounded_back, {to: curve_in_straight, side: both}]
    serves_tactic: [open_guard, counterattack]
    applies_in_context: against_push
    counters: taijiquan.an
    transitions_to: taijiquan.dengjiao
  taijiquan.xiashi:
    name: Snake creeps down
    native: 下势
    romanised: xiashi
    aliases: [low form, squatting single whip, hsia shih, 下勢]
    belongs_to: taijiquan
    description: With the hook held behind, sink on the rear leg and thread the front hand along the inside of the outstretched one.
    limb: body
    has_key_pose:
      - {to: taijiquan.legs.gather, other_toes: 100, toes: -70, hips_turn: -80, lead_arm: taijiquan.arm.far_shoulder, other_arm: taijiquan.arm.hook, move: 1.8}
      - {to: taijiquan.legs.drop, look: 50, lead_arm: taijiquan.arm.thread, move: 2.6, overlap: 0.2, chain: 0.1, hold: 0.5}
    performed_in_stance: taijiquan.pubu
    corresponds_to: snake
    embodies_principle: [empty_and_full, taijiquan.stick_and_follow]
    serves_tactic: [evade, attack_low]
    applies_in_context: against_high_strike
    transitions_to: [taijiquan.jinji_duli, taijiquan.shangbu_qixing]
  taijiquan.jinji_duli:
    name: Golden rooster stands on one leg
    native: 金鸡独立
    romanised: jinji duli
    aliases: [golden cock, chin chi tu li, 金雞獨立]
    belongs_to: taijiquan
    description: Rise onto one leg and lift the other knee, with the hand of that side upright above it and the other palm pressing down.
    limb: body
    has_key_pose:
      - {to: taijiquan.legs.bow, opposite: true, ahead: 1.145, aside: 0, toes: 25, height: 0.74, lean: 10, lead_arm: arm.hanging, lead_hand: hook, other_arm: taijiquan.arm.lute_front, move: 1.8}
      - {to: taijiquan.legs.knee_up, lead_arm: taijiquan.arm.rooster, other_arm: arm.press_by_hip, move: 1.9, overlap: 0.5, chain: 0.1, hold: 0.7}
    performed_in_stance: taijiquan.duli
    corresponds_to: rooster
    strikes_with: [knee, palm]
    targets: [groin, jaw]
    maintains_alignment_between: {to: elbow, partner: knee, along: out, within: 0.18}
    embodies_principle: [outer_harmonies, upright_body, suspended_head]
    applies_in_context: [close_range, against_sweep]
    transitions_to: [taijiquan.xiashi, taijiquan.chuansuo, taijiquan.dao_juan_gong]
  taijiquan.xiashi_duli:
    name: Drop and stand on one leg
    native: 下势独立
    romanised: xiashi duli
    aliases: [push down and stand on one leg, 下勢獨立]
    belongs_to: taijiquan
    description: Sink along the outstretched leg, then travel forward and rise onto it with the other knee lifted.
    has_component: [taijiquan.xiashi, {to: taijiquan.jinji_duli, opposite: true}]
    performed_in_stance: [taijiquan.pubu, taijiquan.duli]
    embodies_principle: [empty_and_full, continuity]
    serves_tactic: [evade, counterattack]
    transitions_to: taijiquan.chuansuo
  taijiquan.chuansuo:
    name: Fair lady works the shuttles
    native: 玉女穿梭
    romanised: yunü chuansuo
    aliases: [work the shuttles, four corners, yü nü ch'uan so, 左右穿梭]
    belongs_to: taijiquan
    description: Step to the corner in a bow stance, as the front forearm rolls up above the forehead and the rear palm pushes out beneath it.
    limb: body
    has_key_pose:
      - *ball
      - {to: taijiquan.legs.heel_out, lead_arm: taijiquan.arm.ward, other_arm: taijiquan.arm.drawn_in, move: 1.3, overlap: 0.3, phase: passing}
      - {to: taijiquan.legs.bow, twist: 10, lead_arm: taijiquan.arm.roof, other_arm: arm.push, move: 1.7, overlap: 0.3, chain: 0.1}
    has_component: [taijiquan.baoqiu, taijiquan.jiazhang, taijiquan.tuizhang]
    performed_in_stance: taijiquan.gongbu
    strikes_with: palm
    targets: ribs
    maintains_alignment_between: *knee_over_foot
    embodies_principle: [guard_while_striking, {to: sunk_elbows, side: other}, {to: curve_in_straight, side: other}]
    applies_in_context: [against_high_strike, against_several]
    counters: straight_punch
    transitions_to: [taijiquan.haidi_zhen, taijiquan.lan_quewei]
  taijiquan.haidi_zhen:
    name: Needle at sea bottom
    native: 海底针
    romanised: haidi zhen
    aliases: [hai ti chen, 海底針]
    belongs_to: taijiquan
    description: The rear hand lifts beside the ear, then drives its fingers forward and down as the body folds a little over an empty stance.
    limb: body
    has_key_pose:
      - {to: taijiquan.legs.follow, lead_arm: taijiquan.arm.pressed, other_arm: taijiquan.arm.drawn_in, move: 1.4, phase: passing}
      - {to: legs.empty_toe, twist: -20, lead_arm: arm.before_belly, other_arm: arm.by_ear, move: 1.3, overlap: 0.3}
      - {to: legs.empty_toe, height: 0.76, hips_ahead: -0.12, lean: 33, twist: 15, lead_arm: arm.press_by_hip, other_arm: taijiquan.arm.needle, move: 1.6, overlap: 0.2, chain: 0.1}
    has_component: taijiquan.cai
    performed_in_stance: taijiquan.xubu
    strikes_with: fingers
    embodies_principle: [empty_and_full, rooting]
    serves_tactic: [break_free, attack_low]
    applies_in_context: against_wrist_grab
    transitions_to: taijiquan.shan_tong_bi
  taijiquan.shan_tong_bi:
    name: Flash the arms
    native: 闪通臂
    romanised: shan tong bi
    aliases: [fan through the back, shan t'ung pei, 扇通背, 閃通臂]
    belongs_to: taijiquan
    description: The hands rise together, then spread like a fan over a bow stance, the front one pushing and the rear one drawn up beside the head.
    limb: body
    has_key_pose:
      - {to: taijiquan.legs.gather, lead_arm: taijiquan.arm.on_wrist, other_arm: taijiquan.arm.cloud_face, move: 1.5}
      - {to: taijiquan.legs.heel_out, move: 1.1, overlap: 0.3, phase: passing}
      - {to: taijiquan.legs.bow, hips_turn: -22, twist: -20, look: 22, lead_arm: taijiquan.arm.diagonal, other_arm: taijiquan.arm.roof, move: 1.5, overlap: 0.3, chain: 0.1}
    has_component: [taijiquan.jiazhang, taijiquan.tuizhang]
    performed_in_stance: taijiquan.gongbu
    strikes_with: palm
    targets: ribs
    embodies_principle: [taijiquan.open_and_close, upright_body, sunk_elbows, curve_in_straight]
    applies_in_context: against_high_strike
    counters: straight_punch
    transitions_to: [taijiquan.ban_lan_chui, taijiquan.pieshen_chui]
  taijiquan.ban_lan_chui:
    name: Deflect, parry and punch
    native: 搬拦捶
    romanised: ban lan chui
    aliases: [pan lan ch'ui, 转身搬拦捶, 进步搬拦捶, 搬攔捶]
    belongs_to: taijiquan
    description: The fist turns over and out with one step, the other palm bars the way with the next, and the fist then punches past it.
    limb: body
    has_key_pose:
      - {to: taijiquan.legs.gather, opposite: true, lead_arm: taijiquan.arm.ball_top, other_arm: taijiquan.arm.fist_at_ribs, move: 2.4, phase: passing}
      - {to: legs.empty_heel, opposite: true, toes: 25, lead_arm: arm.press_by_hip, other_arm: arm.middle_block, move: 1.3, overlap: 0.3, phase: passing}
      - {to: taijiquan.legs.heel_out, twist: -10, lead_arm: taijiquan.arm.lute_front, lead_hand: palm, other_arm: arm.waist, move: 2.2, overlap: 0.2, stays: other}
      - {to: taijiquan.legs.bow, twist: 15, lead_arm: taijiquan.arm.lute_rear, other_arm: arm.soft_punch, move: 1.6, overlap: 0.15, chain: 0.15}
    performed_in_stance: taijiquan.gongbu
    strikes_with: fist
    targets: chest
    initiates_with: {to: weight_shift, before: hand, before_side: other, tie: 25}
    generates_force_through: [weight_shift, {to: arm_projection, side: other, tie: 30}]
    embodies_principle: [guard_while_striking, upper_follows_lower]
    serves_tactic: [deflect, counterattack]
    counters: straight_punch
    transitions_to: taijiquan.rufeng_sibi
  taijiquan.rufeng_sibi:
    name: Apparent close-up
    native: 如封似闭
    romanised: rufeng sibi
    aliases: [seal and close, withdraw and push, ju feng ssu pi, 如封似閉]
    belongs_to: taijiquan
    description: One hand slides under the other forearm to clear it. The hands part and draw back with the weight, then push forward.
    notes: It ends in the same push as Grasp the Bird's Tail, and is spotted and judged as that.
    has_key_pose:
      - {to: taijiquan.legs.bow, twist: 10, lead_arm: taijiquan.arm.lute_front, other_arm: taijiquan.arm.lute_front, move: 1.1}
      - {to: taijiquan.legs.sit, heel: -20, twist: 15, lead_arm: taijiquan.arm.pressed, other_arm: taijiquan.arm.pressed, move: 1.9, overlap: 0.2}
      - {to: taijiquan.legs.bow, twist: 10, lead_arm: arm.push, other_arm: arm.push, move: 1.8, chain: 0.15}
    has_component: taijiquan.an
    performed_in_stance: taijiquan.gongbu
    embodies_principle: [taijiquan.stick_and_follow, taijiquan.open_and_close]
    serves_tactic: [break_free, taijiquan.uproot]
    applies_in_context: against_wrist_grab
    counters: taijiquan.cai
    transitions_to: taijiquan.shizi_shou
  taijiquan.shizi_shou:
    name: Cross hands
    native: 十字手
    romanised: shizi shou
    aliases: [shih tzu shou]
    belongs_to: taijiquan
    description: The arms open wide as the body turns to the front, then scoop down and rise with the wrists crossed as the feet draw parallel.
    limb: body
    sided: false
    has_key_pose:
      - {to: taijiquan.legs.side_bow, opposite: true, lead_arm: taijiquan.arm.open, other_arm: taijiquan.arm.open, move: 2.4, swing: true}
      - {to: taijiquan.legs.side_bow, aside: 0.8, share: 0.72, height: 0.82, toes: 0, lead_arm: taijiquan.arm.ball_under, other_arm: taijiquan.arm.ball_under, move: 1.6, overlap: 0.4, phase: passing, swing: true, stays: lead}
      - {to: legs.soft, lead_arm: taijiquan.arm.crossed, other_arm: taijiquan.arm.crossed, move: 1.6, overlap: 0.4, chain: 0.1, hold: 0.6}
    performed_in_stance: taijiquan.kailibu
    embodies_principle: [taijiquan.open_and_close, rounded_back, upright_body]
    serves_tactic: deflect
    applies_in_context: against_high_strike
    transitions_to: [taijiquan.shoushi, taijiquan.baohu_guishan]
  taijiquan.shoushi:
    name: Closing
    native: 收势
    romanised: shoushi
    aliases: [closing form, shou shih, 合太极, 收勢]
    belongs_to: taijiquan
    description: The palms turn down, part and sink to the sides, and the left foot closes to the right.
    has_key_pose:
      - {to: legs.soft, height: 1.04, lead_arm: taijiquan.arm.level, other_arm: taijiquan.arm.level, move: 1.5}
      - {to: legs.soft, height: 1.05, lead_arm: arm.hanging, other_arm: arm.hanging, move: 2.2, overlap: 0.2, swing: true}
      - {to: legs.together, move: 1.4, stays: other}
    performed_in_stance: taijiquan.kailibu
    embodies_principle: [relaxation, breath_with_movement, taijiquan.stillness_in_motion]
    applies_in_context: [opening_and_closing, health_practice]

routine:
  taijiquan.form_24:
    name: The 24-form
    native: 二十四式太极拳
    romanised: ershisi shi taijiquan
    aliases: [24-form, simplified taijiquan, Beijing form, 简化太极拳, 24式]
    belongs_to: taijiquan
    description: A short form of 1956 that is drawn from the Yang long form. It travels to the left, comes back, and ends facing as it began.
    documented_in: taijiquan.form_24_names
    applies_in_context: [health_practice, foundation_training]
    embodies_principle: [continuity, taijiquan.stillness_in_motion]
    has_component:
      - taijiquan.qishi
      - {to: taijiquan.yema_fenzong, turn: 90}
      - {to: taijiquan.yema_fenzong, opposite: true}
      - taijiquan.yema_fenzong
      - taijiquan.baihe_liangchi
      - taijiquan.louxi_aobu
      - {to: taijiquan.louxi_aobu, opposite: true}
      - taijiquan.louxi_aobu
      - taijiquan.shouhui_pipa
      - {to: taijiquan.dao_juan_gong, opposite: true}
      - taijiquan.dao_juan_gong
      - {to: taijiquan.dao_juan_gong, opposite: true}
      - taijiquan.dao_juan_gong
      - taijiquan.lan_quewei
      - {to: taijiquan.lan_quewei, opposite: true, turn: -180}
      - {to: taijiquan.danbian, turn: 180}
      - {to: taijiquan.yunshou, turn: -90}
      - taijiquan.yunshou
      - taijiquan.yunshou
      - {to: taijiquan.danbian, turn: 90}
      - taijiquan.gao_tan_ma
      - {to: taijiquan.dengjiao, opposite: true, turn: -30}
      - {to: taijiquan.shuangfeng_guaner, opposite: true}
      - {to: taijiquan.dengjiao, turn: 180}
      - {to: taijiquan.xiashi_duli, turn: 30}
      - {to: taijiquan.xiashi_duli, opposite: true}
      - {to: taijiquan.chuansuo, opposite: true, turn: -30}
      - {to: taijiquan.chuansuo, turn: 60}
      - {to: taijiquan.haidi_zhen, turn: -30}
      - taijiquan.shan_tong_bi
      - {to: taijiquan.ban_lan_chui, turn: -180}
      - taijiquan.rufeng_sibi
      - {to: taijiquan.shizi_shou, turn: -90}
      - taijiquan.shoushi
