kagari_module(image)
