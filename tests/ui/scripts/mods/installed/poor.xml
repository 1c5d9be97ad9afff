<rules description="Hard coin."><difficulty id="veteran" name="Miser"/></rules>
