# frozen_string_literal: true

require_relative '../kagari/internal/lenient_require'
require_relative '../kagari/internal/lenient_files'
