# "lead" is the side that a technique is spotted on: the front or bent leg of a stance, or the limb that acts.
origin: model-labelled

quantity:
  # Legs
  knee_bend: {name: Knee bend, measure: flexion, points: [lead_hip, lead_knee, lead_ankle], unit: deg}
  other_knee_bend: {name: "Bend of the {other} knee", measure: flexion, points: [other_hip, other_knee, other_ankle], unit: deg}
  extra_knee_bend: {name: Knee bend beyond the other's, measure: flexion, points: [lead_hip, lead_knee, lead_ankle], unit: deg, minus_other: true}
  thigh_angle: {name: Thigh below level, measure: drop, points: [lead_hip, lead_knee], unit: deg}
  other_thigh_angle: {name: "Angle of the {other} thigh below level", measure: drop, points: [other_hip, other_knee], unit: deg}
  extra_shin_angle: {name: Shin more upright than the other, measure: drop, points: [lead_knee, lead_ankle], unit: deg, minus_other: true}
  shin_turned_in: {name: Ankle inside the knee, measure: offset, points: [lead_ankle, lead_knee], along: out, unit: cm}
  leg_angle: {name: Leg below level, measure: drop, points: [lead_hip, lead_ankle], unit: deg}
  leg_reach: {name: Hip to ankle, measure: distance, points: [lead_hip, lead_ankle], unit: leg lengths}
  hip_tilt: {name: "Lift of the {lead} hip over the other", measure: drop, points: [lead_hip, other_hip], unit: deg}
  leg_from_hip_line: {name: Leg from the line of the hips, measure: flexion, points: [other_hip, lead_hip, lead_ankle], unit: deg}
  foot_ahead: {name: Foot in front of its hip, measure: offset, points: [lead_hip, lead_ankle], along: front, unit: leg lengths}
  knee_above_hip: {name: Knee above the hips, measure: offset, points: [mid_hip, lead_knee], along: up, unit: cm}
  knee_inside_ankle: {name: Knee inside the ankle, measure: offset, points: [lead_knee, lead_ankle], along: stride, unit: cm}
  knee_past_toes: {name: Knee past the toes, measure: offset, points: [lead_foot, lead_knee], along: toes, unit: cm}
  other_knee_inside_foot: {name: "How far the {other} knee is inside its foot", measure: offset, points: [other_knee, other_ankle], along: other_toes_out, unit: cm}
  knee_gap: {name: Distance between the knees, measure: distance, points: [lead_knee, other_knee], unit: shoulder widths}

  # Feet
  stride: {name: Distance between the feet, measure: level_distance, points: [other_ankle, lead_ankle], unit: shoulder widths}
  stride_ahead: {name: Foot ahead of the other, measure: offset, points: [other_ankle, lead_ankle], along: front, unit: shoulder widths}
  stride_aside: {name: Foot to the side of the other, measure: offset, points: [other_ankle, lead_ankle], along: out, unit: shoulder widths}
  stride_bearing: {name: Line of the feet from the hips' front, measure: bearing, points: [other_ankle, lead_ankle], along: front, unit: deg}
  track_width: {name: "Width of the stance, across the {lead} foot", measure: offset, points: [other_ankle, lead_ankle], along: toes_out, unit: shoulder widths}
  track_width_cm: {name: "Width of the stance, across the {lead} foot", measure: offset, points: [other_ankle, lead_ankle], along: toes_out, unit: cm}
  toe_out: {name: Toes turned out, measure: bearing, points: [lead_ankle, lead_foot], along: stride_front, unit: deg}
  other_toes_from_stride: {name: "Turn of the {other} foot from the line of the feet", measure: level_angle, points: [other_ankle, other_foot], along: stride, unit: deg}
  toes_pointed: {name: Ankle bend, measure: flexion, points: [lead_knee, lead_ankle, lead_foot], unit: deg}
  heel_lift: {name: Heel off the floor, measure: heel_lift, points: [lead_ankle, lead_foot], unit: cm}
  other_heel_lift: {name: "Lift of the {other} heel", measure: heel_lift, points: [other_ankle, other_foot], unit: cm}
  foot_height: {name: Ankle above the floor, measure: height, points: [lead_ankle], unit: leg lengths}
  other_foot_height: {name: Other ankle above the floor, measure: height, points: [other_ankle], unit: leg lengths}
  foot_speed: {name: Foot speed, measure: speed, points: [lead_ankle], unit: leg lengths/s}
  other_foot_speed: {name: Speed of the other foot, measure: speed, points: [other_ankle], unit: leg lengths/s}

  # Trunk
  weight_share: {name: "Weight on the {lead} foot", measure: weight_share, points: [lead_ankle, other_ankle], unit: "%"}
  hip_height: {name: Hips above the floor, measure: height, points: [mid_hip], unit: leg lengths}
  hip_speed: {name: Hip speed, measure: speed, points: [mid_hip], unit: leg lengths/s}
  trunk_angle: {name: Trunk above level, measure: drop, points: [mid_shoulder, mid_hip], unit: deg}

  # Arms
  elbow_bend: {name: Elbow bend, measure: flexion, points: [lead_shoulder, lead_elbow, lead_wrist], unit: deg}
  arm_angle: {name: Arm below level, measure: drop, points: [lead_shoulder, lead_wrist], unit: deg}
  upper_arm_angle: {name: Upper arm below level, measure: drop, points: [lead_shoulder, lead_elbow], unit: deg}
  forearm_angle: {name: Forearm below level, measure: drop, points: [lead_elbow, lead_wrist], unit: deg}
  arm_reach: {name: Shoulder to wrist, measure: distance, points: [lead_shoulder, lead_wrist], unit: leg lengths}
  level_reach: {name: Level reach of the wrist, measure: level_distance, points: [lead_shoulder, lead_wrist], unit: leg lengths}
  extra_reach: {name: Level reach beyond the other hand's, measure: level_distance, points: [lead_shoulder, lead_wrist], unit: leg lengths, minus_other: true}
  wrist_height: {name: Wrist above the shoulders, measure: offset, points: [mid_shoulder, lead_wrist], along: up, unit: leg lengths}
  extra_wrist_height: {name: Wrist above the other, measure: offset, points: [other_wrist, lead_wrist], along: up, unit: leg lengths}
  wrist_ahead: {name: Wrist in front of the chest, measure: offset, points: [mid_shoulder, lead_wrist], along: chest_front, unit: leg lengths}
  wrist_inside_elbow: {name: Wrist inside the elbow, measure: offset, points: [lead_wrist, lead_elbow], along: chest_out, unit: leg lengths}
  wrist_speed: {name: Wrist speed about the shoulder, measure: relative_speed, points: [lead_shoulder, lead_wrist], unit: leg lengths/s}
