# frozen_string_literal: true

target :lib do
  signature 'sig'
  check 'lib'
  library 'did_you_mean', 'fileutils', 'json', 'minitest', 'open3', 'optparse', 'shellwords', 'tmpdir'

  configure_code_diagnostics(Steep::Diagnostic::Ruby.default) do |levels|
    levels[Steep::Diagnostic::Ruby::UnannotatedEmptyCollection] = nil
  end
end
