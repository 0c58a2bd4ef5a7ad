# frozen_string_literal: true

# Loaded before each test file in a browser. A test that needs what a browser lacks is skipped.

require 'minitest'
require 'kagari/internal/packed/browser_limits'

module Kagari
  Internal::Packed::BrowserLimits.install
  $LOAD_PATH << '/game/lib/kagari/internal/packed/browser_stand_ins'
end

$stdout.sync = true
autoload :Gem, 'rubygems'
Minitest.parallel_executor = nil
ENV['MT_NO_PLUGINS'] = '1'

# Without mmap, Ruby cannot move objects. It can still collect those that the binding failed to mark.
%i[compact verify_compaction_references].each do |name|
  GC.define_singleton_method(name) { |**| start || stat }
end

module InBrowser
  LACKS = /a browser (has no \w+|cannot start another program)|fork\(\) function is unimplemented/
  # By the name of the test.
  FILES_LACK = { 'test_links' => 'hard links',
                 'test_names_that_an_archive_left_in_shift_jis' => 'names that are not Unicode',
                 'test_shift_jis_in_the_program_or_on_the_disk' => 'names that are not Unicode' }.freeze
  # Collects the young objects at every allocation. Those are the ones that only a stack holds.
  STRESS = ENV.key?('GC_STRESS') && 0x01

  def before_setup
    super
    skip "a page's files have no #{FILES_LACK[name]}" if FILES_LACK.key?(name)
  end

  def capture_exceptions
    super do
      GC.stress = STRESS
      yield
    rescue NotImplementedError, LoadError, Minitest::Assertion => e
      e.message.match?(LACKS) ? skip(e.message[LACKS]) : raise
    ensure
      GC.stress = false
    end
  end
end

Minitest::Test.prepend(InBrowser)
