# The four entity classes with their kinds, and the 27 relations.
# A domain or range names classes or kinds. `ours` marks the relations that the KG-CMGAN paper does not name.
classes:
  technique: [stance, step, kick, punch, strike, block, hold, throw, hand_shape, posture, routine]
  biomechanical: [body_part, action, quantity, rule, leg_pose, arm_pose]
  conceptual: [principle, tactic, element, animal, trigram]
  contextual: [style, lineage, source, situation, weapon, recording, deduction]

relations:
  is_prerequisite_for: {domain: [technique], range: [technique], meaning: is learned before}
  counters: {domain: [technique], range: [technique], meaning: answers}
  transitions_to: {domain: [technique], range: [technique], meaning: flows into}
  initiates_with: {domain: [technique], range: [body_part, action], meaning: starts from}
  generates_force_through: {ordered: true, domain: [technique], range: [body_part, action], meaning: passes its force through}
  maintains_alignment_between: {domain: [technique], range: [body_part], meaning: keeps in line}
  embodies_principle: {domain: [technique, rule, style], range: [principle], meaning: puts into practice}
  applies_in_context: {domain: [technique], range: [situation], meaning: is used in}
  historically_evolved_from: {domain: [technique, style, lineage], range: [technique, style, lineage], meaning: grew out of}

  belongs_to: {ours: true, domain: [technique, conceptual, lineage, weapon, style, deduction], range: [style], meaning: is part of}
  variant_of: {ours: true, domain: [technique], range: [technique], meaning: is a form of}
  spotted_by: {ours: true, domain: [technique], range: [quantity], meaning: is present while in a range of}
  culminates_in: {ours: true, domain: [technique], range: [quantity], meaning: has its focus at the peak of}
  judges: {ours: true, domain: [rule], range: [technique, principle], meaning: is checked on}
  constrains: {ours: true, domain: [rule], range: [quantity], meaning: sets limits on}
  documented_in: {ours: true, domain: [technique, biomechanical, conceptual, style, lineage, weapon, recording, deduction], range: [source], meaning: is taken from}
  taught_by_lineage: {ours: true, domain: [technique, rule], range: [lineage], meaning: holds only for}
  has_component: {ours: true, ordered: true, domain: [technique], range: [technique], meaning: is made of}
  performed_in_stance: {ours: true, domain: [technique], range: [stance, step], meaning: is done in}
  has_key_pose: {ours: true, ordered: true, domain: [technique], range: [leg_pose], meaning: passes through}
  strikes_with: {ours: true, domain: [technique], range: [body_part], meaning: makes contact with}
  targets: {ours: true, domain: [technique], range: [body_part], meaning: is aimed at}
  serves_tactic: {ours: true, domain: [technique], range: [tactic], meaning: is a way to}
  corresponds_to: {ours: true, domain: [technique], range: [element, animal, trigram], meaning: stands for}
  refines_principle: {ours: true, domain: [principle], range: [principle], meaning: is a narrower form of}
  uses_weapon: {ours: true, domain: [technique], range: [weapon], meaning: is done with}
  demonstrated_in: {ours: true, domain: [technique], range: [recording], meaning: is shown in}
