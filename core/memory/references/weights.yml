# Log odds, written by benchmarks/fit_follow_ups.py. A sign that is not here counts for nothing.
by_meaning:
  a looser kind, beside the kind: -0.62
  a trace, no kind named: 2.89
  a value, beside a trace: -1.38
  a value, no kind named: 0.32
  aside value: -0.19
  denied: -0.72
  failing trace: 1.52
  failing value: 0.21
  failing, for a healthy one: -2.86
  fits alone: 1.35
  fits in its own phrase: 0.63
  fits name: 0.78
  fits nothing in a list: -0.16
  fits nothing of a trace: -2.9
  fits nothing of a value: -0.5
  fits nothing, but is picked out: 1.47
  fits quality: 3.81
  fits subject: 0.37
  fits symptom: 0.87
  fits word: 0.75
  former version: -0.98
  from where it was asked for: 1.01
  given way: -4.99
  healthy value: -0.81
  labelled: 2.55
  lacks name: -6.62
  lacks name in a list: -0.09
  lacks name of a trace: -0.27
  lacks name of a value: -0.18
  lacks owner: -2.11
  lacks owner in a list: -3.58
  lacks owner of a trace: -1.55
  lacks owner of a value: -0.27
  lacks quality: -0.76
  lacks quality in a list: -0.32
  lacks quality of a value: -0.86
  lacks subject: -9.18
  lacks subject in a list: -0.21
  lacks subject of a trace: -0.54
  lacks symptom: -2.76
  lacks symptom of a trace: -0.81
  lacks symptom of a value: -2.2
  lacks what another has, of a trace: -1.16
  lacks word of a value: -0.07
  latest trace: 0.45
  latest trace, undescribed: 3.98
  latest value: 0.24
  latest value, undescribed: 0.6
  latest version: 1.35
  latest version, undescribed: 0.66
  meaning, beyond the next: 2.44
  meaning, with no word: 3.51
  synonym of a claim: 2.16
  synonym of a word: 2.81
  the kind: 2.4
by_words:
  a looser kind: 0.28
  a looser kind, beside the kind: -0.38
  a trace, no kind named: 4.11
  a value, beside a trace: -2.12
  a value, no kind named: 0.53
  aside value: -1.09
  denied: -0.87
  failing trace: 1.3
  failing value: 0.77
  failing, for a healthy one: -3.25
  fits alone: 0.81
  fits in its own phrase: 1.22
  fits name: 0.85
  fits nothing in a list: -0.24
  fits nothing of a trace: -2.63
  fits nothing, but is picked out: 1.11
  fits quality: 3.18
  fits subject: 0.34
  fits symptom: 0.77
  fits word: 0.9
  former version: -1.14
  from where it was asked for: 1.95
  given way: -4.46
  healthy value: -1.55
  labelled: 2.13
  lacks name: -7.96
  lacks name in a list: -0.32
  lacks name of a trace: -0.19
  lacks name of a value: -0.14
  lacks owner: -1.88
  lacks owner in a list: -3.56
  lacks owner of a trace: -1.38
  lacks owner of a value: -0.21
  lacks quality: -0.64
  lacks quality in a list: -0.15
  lacks quality of a value: -0.69
  lacks subject: -9.08
  lacks subject in a list: -0.17
  lacks subject of a trace: -0.57
  lacks symptom: -2.71
  lacks symptom of a trace: -0.82
  lacks symptom of a value: -2.39
  lacks what another has, of a trace: -1.18
  latest trace: 0.35
  latest trace, undescribed: 5.39
  latest value: 0.33
  latest value, undescribed: 1.25
  latest version: 1.34
  latest version, undescribed: 0.49
  the kind: 3.73
request:
  after a: -0.41
  after de: 0.75
  after ed: 0.51
  after fetch: -0.29
  after ing: 0.2
  after that: -0.17
  after the: 0.25
  after what: 0.37
  after word: 0.41
  all fits: 1.17
  always: -4.11
  any id: 0.3
  author: 1.16
  before act: -0.17
  before also: -0.29
  before and: 0.31
  before comma: 0.27
  before de: 0.24
  before does: -0.27
  before ed: -0.65
  before fetch: 0.45
  before i: 0.18
  before intent: -0.5
  before is: 0.17
  before mood: -0.48
  before not: 0.2
  before of: 1.19
  before please: 0.23
  before question: 0.34
  before relative: 0.56
  before should: -0.41
  before word: -0.21
  completes: 6.1
  elliptic: 5.01
  ends <>: 0.52
  ends ack: -0.2
  ends also: 0.27
  ends back: -0.24
  ends done: -0.67
  ends ed: -0.15
  ends it: -0.41
  ends ma: 0.25
  ends me: 0.24
  ends mood: -0.54
  ends please: 0.19
  ends that: 0.27
  ends what: 0.67
  ends word: -0.75
  environment: 1.06
  followed by ack: -0.2
  followed by act: -0.22
  followed by at: -0.31
  followed by comma: -0.55
  followed by done: -0.51
  followed by ed: 0.46
  followed by fetch: 0.79
  followed by have: 0.23
  followed by ing: 0.17
  followed by intent: -0.95
  followed by is: 0.15
  followed by it: 0.17
  followed by looks: -0.44
  followed by me: 0.26
  followed by mood: -0.43
  followed by not: -0.41
  followed by of: 1.08
  followed by please: 0.56
  followed by posted: 0.19
  followed by question: 0.46
  followed by relative: 0.56
  followed by shi: 0.18
  followed by should: -0.45
  followed by that: -0.36
  followed by the: 0.36
  followed by want: -0.51
  followed by was: -0.56
  followed by we: -0.34
  followed by what: 0.2
  followed by word: -0.22
  found: -0.31
  fragment: -3.15
  gives a value: -1.36
  has <>: 2.38
  has a: -1.12
  has act: -0.71
  has and: -0.19
  has at: -0.7
  has back: 0.5
  has comma: -0.38
  has de: 0.72
  has does: -0.52
  has done: -0.4
  has ed: 0.2
  has fetch: 0.46
  has have: 0.39
  has i: -0.28
  has ing: -0.4
  has intent: -1.38
  has is: -0.29
  has it: 0.21
  has looks: -0.46
  has ma: -0.18
  has mood: -0.6
  has not: -0.57
  has of: 0.45
  has posted: 0.97
  has question: 0.2
  has relative: 0.56
  has shi: -0.24
  has should: -1.07
  has someone: -0.54
  has stop: -0.32
  has that: -0.31
  has the: 0.46
  has was: 0.65
  has we: 0.36
  has what: 1.0
  has who: 0.24
  has word: 0.84
  labelled: 1.74
  led by a: -0.94
  led by act: -0.35
  led by also: 0.62
  led by at: -0.56
  led by de: 1.07
  led by does: -0.56
  led by ed: 0.27
  led by have: 0.28
  led by i: -0.28
  led by ing: 0.96
  led by intent: -0.42
  led by it: 0.5
  led by me: 0.28
  led by not: 0.18
  led by of: 0.18
  led by please: -0.2
  led by posted: 0.29
  led by should: -0.21
  led by someone: -0.63
  led by the: 0.49
  led by want: 0.6
  led by was: 0.33
  led by we: 0.4
  led by who: -0.34
  led by word: 1.1
  names: 0.26
  opens <>: 0.54
  opens a: -0.32
  opens ack: -0.51
  opens ed: 0.32
  opens fetch: 0.2
  opens have: 0.23
  opens i: 0.44
  opens intent: -0.33
  opens is: 0.31
  opens not: -0.17
  opens of: -0.2
  opens please: -0.5
  opens someone: -0.33
  opens we: -0.31
  opens what: -0.16
  opens why: 0.2
  opens word: 0.3
  other kind: 0.46
  plural: -1.44
  position: 0.24
  questioned: 4.85
  trace: 2.04
  undescribed: 1.36
  words that do not: -1.22
  words that fit: 1.3
