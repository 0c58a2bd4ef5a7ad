# frozen_string_literal: true

module Kagari
  VERSION = '0.1.0'
end
