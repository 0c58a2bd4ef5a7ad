# frozen_string_literal: true

# Has the collector run at every allocation of a conformance case.

require_relative '../../conformance/recorded_case'

RecordedCase.prepend(Module.new do
  def failure
    GC.stress = 0x01
    super
  ensure
    GC.stress = false
  end
end)
