<rules description="Deep pockets."><difficulty id="veteran" name="Magnat"/></rules>
