origin: model-labelled

stance:
  karate.zenkutsu_dachi:
    name: Front stance
    native: 前屈立ち
    romanised: zenkutsu-dachi
    belongs_to: karate
    description: A long stance on two tracks, with the front knee bent over the foot and the rear leg driving.
    variant_of: bow_stance
    embodies_principle: rooting
    serves_tactic: enter
    applies_in_context: foundation_training
    is_prerequisite_for: [karate.oi_zuki, karate.gyaku_zuki, karate.mae_geri, karate.gedan_barai]
    transitions_to: [karate.kokutsu_dachi, karate.kiba_dachi]
  karate.kokutsu_dachi:
    name: Back stance
    native: 後屈立ち
    romanised: kokutsu-dachi
    belongs_to: karate
    description: The heels are in line and the feet at a right angle, with most of the weight over the bent rear leg.
    variant_of: back_stance
    embodies_principle: [empty_and_full, karate.hanmi]
    serves_tactic: keep_distance
    is_prerequisite_for: [karate.shuto_uke, karate.neko_ashi_dachi]
    transitions_to: karate.zenkutsu_dachi
  karate.neko_ashi_dachi:
    name: Cat stance
    native: 猫足立ち
    romanised: neko-ashi-dachi
    belongs_to: karate
    description: A short stance that sits on the rear leg, with only the ball of the front foot down.
    variant_of: empty_stance
    embodies_principle: empty_and_full
    serves_tactic: evade
    applies_in_context: against_sweep
    counters: karate.ashi_barai
    transitions_to: karate.mae_geri
  karate.kiba_dachi:
    name: Horse stance
    native: 騎馬立ち
    romanised: kiba-dachi
    belongs_to: karate
    description: The feet are wide and parallel, and the hips sit evenly between knees that press outward.
    variant_of: horse_stance
    embodies_principle: rooting
    applies_in_context: foundation_training
    is_prerequisite_for: [karate.yoko_geri, karate.shiko_dachi]
    transitions_to: karate.zenkutsu_dachi
  karate.shiko_dachi:
    name: Square stance
    native: 四股立ち
    romanised: shiko-dachi
    aliases: [sumo stance]
    belongs_to: karate
    description: A wide, low stance like the horse stance, with the toes and knees turned out.
    embodies_principle: rooting
    serves_tactic: unbalance
    applies_in_context: [foundation_training, close_range]
    transitions_to: karate.zenkutsu_dachi
  karate.sanchin_dachi:
    name: Hourglass stance
    native: 三戦立ち
    romanised: sanchin-dachi
    belongs_to: karate
    description: A short stance with one foot just ahead, and the toes and knees drawn inward.
    embodies_principle: [rooting, breath_with_movement]
    applies_in_context: [foundation_training, close_range]
    transitions_to: [karate.chudan_uke, karate.tsuki]

kick:
  karate.mae_geri:
    name: Front kick
    native: 前蹴り
    romanised: mae-geri
    belongs_to: karate
    description: The knee lifts folded, the ball of the foot snaps forward, and the leg folds again before it is set down.
    variant_of: front_kick
    performed_in_stance: karate.zenkutsu_dachi
    strikes_with: sole
    targets: abdomen
    initiates_with: [{to: knee_lift, checked: false}]
    generates_force_through: [{to: knee_lift, checked: false}, {to: knee_extension, checked: false}]
    embodies_principle: chambering
    serves_tactic: keep_distance
    is_prerequisite_for: [karate.yoko_geri, karate.ushiro_geri]
    transitions_to: karate.oi_zuki
    demonstrated_in: karate.cmu_135_04
  karate.yoko_geri:
    name: Side or roundhouse kick
    native: 横蹴り、回し蹴り
    romanised: yoko-geri, mawashi-geri
    aliases: [yoko-geri, mawashi-geri, 横蹴り, 回し蹴り]
    belongs_to: karate
    description: The hip turns over and the folded leg opens to the side, in a straight thrust or a level arc. The two end alike, so they are judged as one.
    variant_of: side_kick
    performed_in_stance: [karate.kiba_dachi, karate.zenkutsu_dachi]
    strikes_with: [edge_of_foot, instep]
    targets: [ribs, head]
    generates_force_through: [{to: knee_lift, checked: false}, {to: hip_rotation, checked: false}, {to: knee_extension, checked: false}]
    embodies_principle: chambering
    applies_in_context: long_range
    transitions_to: [karate.mawashi_empi, karate.gyaku_zuki]
    demonstrated_in: [karate.cmu_135_07, karate.cmu_135_11]
  karate.hiza_geri:
    name: Knee strike
    native: 膝蹴り
    romanised: hiza-geri
    aliases: [hiza-ate, hittsui-geri, knee kick]
    belongs_to: karate
    description: Both hands reach out and pull the opponent down onto a rising, tightly folded knee.
    limb: body
    spotted_by: [{to: thigh_angle, max: 30}, {to: knee_bend, min: 70}]
    has_key_pose:
      - {to: legs.bow_high, lead_arm: karate.arm.gripping, other_arm: karate.arm.gripping, opposite: true, hold: 0.2}
      - {to: legs.knee_up, lead_arm: karate.arm.pulled_down, other_arm: karate.arm.pulled_down, knee_out: 0, move: 0.35, hold: 0.15, chain: 0}
    performed_in_stance: karate.zenkutsu_dachi
    strikes_with: knee
    targets: [abdomen, face]
    embodies_principle: karate.kime
    applies_in_context: [close_range, against_clinch]
    transitions_to: [karate.mawashi_empi, karate.shuto_uke]
  karate.ushiro_geri:
    name: Back kick
    native: 後ろ蹴り
    romanised: ushiro-geri
    belongs_to: karate
    description: The heel is thrust straight behind, with hip and knee opening together.
    strikes_with: heel
    targets: abdomen
    embodies_principle: chambering
    serves_tactic: counterattack
    applies_in_context: against_attack_from_behind
    transitions_to: karate.gyaku_zuki
  karate.ashi_barai:
    name: Foot sweep
    native: 足払い
    romanised: ashi-barai
    belongs_to: karate
    description: The sole sweeps the opponent's ankle away just as weight comes onto it.
    strikes_with: sole
    targets: ankle
    generates_force_through: [hip_rotation, leg_swing]
    serves_tactic: [unbalance, take_down]
    counters: karate.oi_zuki
    transitions_to: karate.gyaku_zuki

punch:
  karate.tsuki:
    name: Straight punch
    native: 突き
    romanised: tsuki
    aliases: [choku-zuki]
    belongs_to: karate
    description: The fist drives from the hip in a straight line and turns over at the end, as the other is pulled back.
    variant_of: straight_punch
    spotted_by: [{to: wrist_ahead, min: 0.25}]
    strikes_with: fist
    targets: [chest, face]
    generates_force_through: [{to: hip_rotation, checked: false}, {to: elbow_extension, checked: false}, forearm_rotation]
    embodies_principle: [{to: opposing_hands, checked: false}, karate.kime]
    serves_tactic: counterattack
    is_prerequisite_for: [karate.oi_zuki, karate.gyaku_zuki, karate.nukite]
    demonstrated_in: karate.cmu_135_09
  karate.oi_zuki:
    name: Stepping punch
    native: 追い突き
    romanised: oi-zuki
    aliases: [jun-zuki, lunge punch]
    belongs_to: karate
    description: A full step forward, with a straight punch on the side of the stepping foot that lands with it.
    has_key_pose:
      - {to: legs.bow_high, lead_arm: arm.waist, other_arm: arm.low_block, opposite: true, hold: 0.3}
      - {to: legs.toe_beside, height: 0.84, move: 0.35, phase: passing, stays: other}
      - {to: legs.bow_high, lead_arm: arm.punch, other_arm: arm.waist, twist: 10, move: 0.35, hold: 0.7, overlap: 0.3}
    has_component: karate.tsuki
    performed_in_stance: karate.zenkutsu_dachi
    initiates_with: stepping
    embodies_principle: [level_movement, upper_follows_lower]
    serves_tactic: enter
    applies_in_context: retreating_opponent
    transitions_to: [karate.gyaku_zuki, karate.gedan_barai]
    demonstrated_in: karate.cmu_135_09
  karate.gyaku_zuki:
    name: Reverse punch
    native: 逆突き
    romanised: gyaku-zuki
    belongs_to: karate
    description: The hips turn square and drive a straight punch from the side of the rear leg.
    has_key_pose:
      - {to: legs.bow_high, lead_arm: arm.waist, other_arm: arm.low_block, opposite: true, hips_turn: -40, hold: 0.3}
      - {to: legs.bow_high, lead_arm: arm.punch, other_arm: arm.waist, opposite: true, hips_turn: 0, move: 0.3, hold: 0.7}
    has_component: karate.tsuki
    performed_in_stance: karate.zenkutsu_dachi
    initiates_with: hip_rotation
    generates_force_through: [rear_leg_drive, hip_rotation, elbow_extension]
    embodies_principle: [waist_leads, karate.kime]
    serves_tactic: counterattack
    counters: karate.oi_zuki
    transitions_to: karate.mae_geri

strike:
  karate.empi_uchi:
    name: Elbow strike
    native: 猿臂打ち
    romanised: empi-uchi
    aliases: [empi, enpi, hiji-ate]
    belongs_to: karate
    description: A blow with the point of the tightly folded arm, at close range and in any direction.
    strikes_with: elbow
    embodies_principle: [waist_leads, karate.kime]
    applies_in_context: close_range
  karate.age_empi:
    name: Rising elbow
    native: 上げ猿臂
    romanised: age-empi
    aliases: [tate-empi, upward elbow]
    belongs_to: karate
    description: The folded arm swings straight up in front, until the fist is beside the ear.
    variant_of: karate.empi_uchi
    has_key_pose:
      - {to: legs.bow_high, lead_arm: arm.waist, other_arm: arm.push, opposite: true, twist: -20}
      - {to: legs.bow_high, lead_arm: karate.arm.elbow_up, other_arm: arm.waist, opposite: true, twist: 20, move: 0.3}
    performed_in_stance: karate.zenkutsu_dachi
    strikes_with: elbow
    targets: jaw
    embodies_principle: [waist_leads, karate.kime]
    applies_in_context: close_range
    transitions_to: karate.uraken_uchi
  karate.mawashi_empi:
    name: Roundhouse elbow
    native: 回し猿臂
    romanised: mawashi-empi
    aliases: [mawashi-hiji-ate]
    belongs_to: karate
    description: The fist folds to the chest and the hips swing the elbow round level.
    variant_of: karate.empi_uchi
    has_key_pose:
      - {to: legs.bow_high, lead_arm: arm.waist, other_arm: arm.push, opposite: true, twist: -20}
      - {to: legs.bow_high, lead_arm: karate.arm.elbow, other_arm: arm.waist, opposite: true, twist: 30, move: 0.3}
    performed_in_stance: karate.zenkutsu_dachi
    strikes_with: elbow
    targets: [jaw, ribs]
    initiates_with: hip_rotation
    embodies_principle: [waist_leads, karate.kime]
    applies_in_context: close_range
    transitions_to: karate.uraken_uchi
  karate.uraken_uchi:
    name: Back-fist strike
    native: 裏拳打ち
    romanised: uraken-uchi
    aliases: [uraken, back fist]
    belongs_to: karate
    description: The forearm whips out from the elbow and snaps back.
    has_key_pose:
      - {to: legs.horse_high, lead_arm: karate.arm.elbow, other_arm: arm.guard}
      - {to: legs.horse_high, lead_arm: karate.arm.back_fist, move: 0.22, hold: 0.1, swing: true}
      - {to: legs.horse_high, lead_arm: arm.guard, move: 0.25, phase: recovery}
    performed_in_stance: karate.kiba_dachi
    strikes_with: back_of_fist
    targets: [temple, face]
    generates_force_through: [elbow_extension, wrist_snap]
    embodies_principle: chambering
    serves_tactic: counterattack
    transitions_to: karate.gyaku_zuki
  karate.tettsui_uchi:
    name: Hammer-fist strike
    native: 鉄槌打ち
    romanised: tettsui-uchi
    aliases: [kentsui-uchi]
    belongs_to: karate
    description: The fist circles over and comes down on its little-finger side.
    performed_in_stance: karate.zenkutsu_dachi
    strikes_with: base_of_fist
    targets: [head, shoulder]
    embodies_principle: karate.kime
    serves_tactic: break_free
    applies_in_context: against_wrist_grab
    transitions_to: karate.oi_zuki
  karate.nukite:
    name: Spear hand
    native: 貫手
    romanised: nukite
    aliases: [shihon-nukite]
    belongs_to: karate
    description: The straight fingers are thrust forward like a punch, often over a pressing palm.
    performed_in_stance: karate.zenkutsu_dachi
    strikes_with: fingers
    targets: [abdomen, throat]
    embodies_principle: karate.kime
    serves_tactic: counterattack
    transitions_to: karate.shuto_uke

block:
  karate.age_uke:
    name: Rising block
    native: 上げ受け
    romanised: age-uke
    belongs_to: karate
    description: The forearm rises past the face and turns out, ending on a slant above the forehead.
    variant_of: rising_block
    performed_in_stance: karate.zenkutsu_dachi
    strikes_with: forearm
    embodies_principle: [{to: opposing_hands, checked: false}, karate.hanmi]
    serves_tactic: deflect
    applies_in_context: against_high_strike
    counters: [karate.oi_zuki, karate.tettsui_uchi]
    transitions_to: karate.gyaku_zuki
  karate.gedan_barai:
    name: Downward block
    native: 下段払い
    romanised: gedan-barai
    belongs_to: karate
    description: The fist sweeps from the far shoulder down the other arm, and stops above the front knee.
    variant_of: low_block
    performed_in_stance: karate.zenkutsu_dachi
    strikes_with: forearm
    embodies_principle: [{to: opposing_hands, checked: false}, karate.hanmi]
    serves_tactic: deflect
    applies_in_context: [against_kick, against_body_strike]
    counters: karate.mae_geri
    transitions_to: [karate.oi_zuki, karate.gyaku_zuki]
    demonstrated_in: karate.cmu_135_05
  karate.chudan_uke:
    name: Middle block
    native: 中段受け
    romanised: chudan-uke
    aliases: [uchi-uke, soto-uke]
    belongs_to: karate
    description: The upright forearm sweeps across the chest, outward or inward, and stops with the fist at shoulder height.
    variant_of: middle_block
    performed_in_stance: karate.zenkutsu_dachi
    strikes_with: forearm
    embodies_principle: [{to: opposing_hands, checked: false}, karate.hanmi]
    serves_tactic: deflect
    applies_in_context: against_body_strike
    counters: karate.tsuki
    transitions_to: karate.gyaku_zuki
    is_prerequisite_for: [karate.shuto_uke, karate.morote_uke]
  karate.shuto_uke:
    name: Knife-hand block
    native: 手刀受け
    romanised: shuto-uke
    aliases: [shutou-uke, syutouuke, sword-hand block]
    belongs_to: karate
    description: The open hand cuts forward and outward from the far ear, as the other draws back to the solar plexus.
    limb: arms
    spotted_by:
      - {to: wrist_speed, at: before, min: 1}
      - {to: forearm_angle, max: -10}
      - {to: elbow_bend, min: 58}
      - {to: wrist_off_centre, min: 0.2}
      - {to: wrist_off_centre, at: before, max: 0.05}
      - {to: karate.other_wrist_off_centre, min: -0.17}
      - {to: weight_share, max: 54}
      - {to: stride, min: 0.8}
    has_key_pose:
      - {to: legs.toe_beside, lead_arm: karate.arm.far_ear, other_arm: karate.arm.pointing, hold: 0.1}
      - {to: legs.back, lead_arm: karate.arm.knife_hand, other_arm: karate.arm.plexus, twist: -10, look: 30, move: 0.35, hold: 0.8, chain: 0.1}
    has_component: karate.chudan_uke
    performed_in_stance: karate.kokutsu_dachi
    strikes_with: edge_of_hand
    embodies_principle: karate.hanmi
    serves_tactic: deflect
    applies_in_context: against_body_strike
    counters: karate.tsuki
    transitions_to: karate.nukite
    demonstrated_in: karate.cmu_135_10
  karate.morote_uke:
    name: Reinforced block
    native: 諸手受け
    romanised: morote-uke
    aliases: [augmented block]
    belongs_to: karate
    description: A middle block with the other fist set against the inside of the elbow.
    has_key_pose:
      - {to: legs.toe_beside, lead_arm: arm.before_belly, other_arm: arm.waist, lead_hand: fist}
      - {to: legs.back, lead_arm: arm.middle_block, other_arm: karate.arm.at_elbow, move: 0.35, hold: 0.7}
    has_component: karate.chudan_uke
    performed_in_stance: [karate.kokutsu_dachi, karate.zenkutsu_dachi]
    strikes_with: forearm
    embodies_principle: whole_body_power
    serves_tactic: deflect
    applies_in_context: against_body_strike
    counters: karate.oi_zuki
    transitions_to: karate.uraken_uchi
