kindLabels:
  law: Law
  regulator: Regulator's rule
  contract: Contract
  standard: Voluntary standard
  practice: Good practice
levelLabels:
  required: Required
  expected: Expected
outcomeLabels:
  certificate: Certificate
  attestation: Attestation
  audit-report: Audit report
  legal-duty: Legal duty
  assessment: Assessment
regionLabels:
  global: Worldwide
  in: India
  eu: European Union
  us: United States
testLabels:
  penetration-test: Penetration test
  vulnerability-scan: Vulnerability assessment
  code-review: Code review
  component-inventory: Component inventory (SBOM)
  threat-model: Threat model
  red-team: Red team exercise
  recovery-drill: Recovery or crisis drill
  risk-assessment: Risk assessment
  audit: Audit
lawWords:
  notConfirmed: What we could not confirm
  checked: These rules were last checked on {day}.
  stale: 'These rules may be out of date: they were last checked on {day}, over a year ago. Check the source
    before you rely on them:'

# What leaves a state's duty in doubt.
placeDoubts:
  whichData: Does this state protect the kinds of data that you named?
  howMany: How many of them live in {place}?
