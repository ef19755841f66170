# The four entity classes with their kinds, and the 27 relations.
# A domain or range names classes or kinds. `ours` marks the relations that the KG-CMGAN paper does not name.
classes:
  technique: [stance, kick, punch, block, strike, step, posture, routine]
  biomechanical: [quantity, rule, body_part, action, key_pose]
  conceptual: [principle, tactic, element]
  contextual: [style, lineage, source, situation, weapon, recording]

relations:
  is_prerequisite_for: {domain: [technique], range: [technique], meaning: is learned before}
  counters: {domain: [technique], range: [technique], meaning: answers}
  transitions_to: {domain: [technique], range: [technique], meaning: flows into}
  initiates_with: {domain: [technique], range: [body_part, action], meaning: starts from}
  generates_force_through: {domain: [technique], range: [body_part, action], meaning: passes its force through}
  maintains_alignment_between: {domain: [technique], range: [body_part], meaning: keeps in line}
  embodies_principle: {domain: [technique, rule], range: [principle], meaning: puts into practice}
  applies_in_context: {domain: [technique], range: [situation], meaning: is used in}
  historically_evolved_from: {domain: [technique, style], range: [technique, style], meaning: grew out of}

  belongs_to: {ours: true, domain: [technique, lineage], range: [style], meaning: is part of the style}
  variant_of: {ours: true, domain: [technique], range: [technique], meaning: "is one style's form of, and inherits the cues and rules of"}
  spotted_by: {ours: true, domain: [technique], range: [quantity], meaning: is present while this lies in the edge's range}
  culminates_in: {ours: true, domain: [technique], range: [quantity], meaning: has its focus where this is greatest}
  judges: {ours: true, domain: [rule], range: [technique], meaning: is checked on}
  constrains: {ours: true, domain: [rule], range: [quantity], meaning: sets limits on}
  documented_in: {ours: true, domain: [technique, biomechanical, conceptual], range: [source], meaning: is taken from}
  taught_by_lineage: {ours: true, domain: [technique, rule], range: [lineage], meaning: holds for the lineage}
  has_component: {ours: true, domain: [technique], range: [technique], meaning: is made of}
  performed_in_stance: {ours: true, domain: [technique], range: [stance], meaning: is done in}
  has_key_pose: {ours: true, domain: [technique], range: [key_pose], meaning: passes through}
  strikes_with: {ours: true, domain: [technique], range: [body_part], meaning: makes contact with}
  targets: {ours: true, domain: [technique], range: [body_part], meaning: is aimed at or protects}
  serves_tactic: {ours: true, domain: [technique], range: [tactic], meaning: is a way to}
  corresponds_to: {ours: true, domain: [technique], range: [element], meaning: stands for}
  refines_principle: {ours: true, domain: [principle], range: [principle], meaning: is a narrower form of}
  uses_weapon: {ours: true, domain: [technique], range: [weapon], meaning: is done with}
  demonstrated_in: {ours: true, domain: [technique], range: [recording], meaning: is shown in}
