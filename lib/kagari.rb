# frozen_string_literal: true

require_relative 'kagari/internal/plain_ruby'
require_relative 'kagari/internal/library'
