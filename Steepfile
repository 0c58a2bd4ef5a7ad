# frozen_string_literal: true

target :lib do
  signature 'sig'
  check 'lib'
  library 'did_you_mean', 'digest', 'etc', 'fileutils', 'json', 'minitest', 'open3', 'optparse',
          'securerandom', 'shellwords', 'socket', 'tmpdir', 'zlib'

  configure_code_diagnostics(Steep::Diagnostic::Ruby.default) do |levels|
    levels[Steep::Diagnostic::Ruby::UnannotatedEmptyCollection] = nil
  end
end
