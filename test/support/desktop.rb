# frozen_string_literal: true

require_relative '../test_helper'
require 'kagari/internal/packages'
require_relative TestHelper::WINDOWS ? 'windows_desktop' : 'x11_desktop'

Desktop = TestHelper::WINDOWS ? WindowsDesktop : X11Desktop

# For tests that use the Desktop.
module DesktopHelper
  PATIENCE = 60 # Seconds. Only a failing test waits this long.

  def desktop
    return Desktop.shared if TestHelper::WINDOWS

    missing = Desktop::PROGRAMS.reject { TestHelper::Internal::Packages.program?(_1) }
    skip "needs #{missing.join(' and ')}" if missing.any?
    Desktop.shared
  end

  def ending_of(game) = game.join(PATIENCE)&.value || flunk('the game did not end')

  def assert_eventually(expected)
    deadline = Time.now + PATIENCE
    sleep 0.02 until (actual = yield) == expected || Time.now > deadline
    assert_equal expected, actual
  end
end
