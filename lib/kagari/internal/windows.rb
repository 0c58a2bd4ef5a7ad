# frozen_string_literal: true

require_relative 'lenient_require'
require_relative 'lenient_files'
require_relative 'lenient_folders'

# On Windows, Ruby reads files as UTF-8. Elsewhere it falls back to ASCII when no locale is set.
Encoding.default_external = Encoding::UTF_8 if Encoding.default_external == Encoding::US_ASCII
