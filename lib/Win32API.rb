# frozen_string_literal: true

require_relative 'kagari/internal/win32/real_library'

# Loads the real library on Windows, and a stand-in elsewhere.
module Kagari
  require_relative 'kagari/internal/win32/api' unless Internal::RealLibrary.require('Win32API')
end
