# frozen_string_literal: true

require_relative 'kagari/internal/dxruby_classes'
require_relative 'kagari/internal/windows'
